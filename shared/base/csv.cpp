#include "shared/base/csv.hpp"

#include <algorithm>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

std::string_view take_field(std::string_view& text, char separator) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::size_t end = 0;
    while (end < text.size() && text[end] == '"') end = std::min(text.find('"', end + 1), text.size() - 1) + 1;
    while (end < text.size() && text[end] != separator && text[end] != '\n') ++end;
    const std::string_view field = trimmed(text.substr(0, end));
    text.remove_prefix(end);
    const bool quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

}  // namespace

void take_record(std::string_view& text, char separator, std::size_t most_fields, Fields& fields) {
    fields.clear();
    for (bool more = true; more;) {
        const std::string_view field = take_field(text, separator);
        if (fields.size() < most_fields) fields.push_back(field);
        more = text.starts_with(separator);
        text.remove_prefix(text.empty() ? 0 : 1);
    }
}

}  // namespace seedstakes
