// Records of fields between separators, as spreadsheets save them.
#pragma once

#include <string_view>
#include <vector>

namespace seedstakes {

using Fields = std::vector<std::string_view>;

// Removes the first record from `text`, and makes `fields` its first `most_fields`, without their quotes and spaces.
// Quotes shelter separators and line ends. No value that we read holds a quote, so a doubled one stays doubled.
void take_record(std::string_view& text, char separator, std::size_t most_fields, Fields& fields);

}  // namespace seedstakes
