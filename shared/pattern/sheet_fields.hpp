// What the fields of a spreadsheet mean.
#pragma once

#include <string_view>

#include "shared/base/csv.hpp"

namespace seedstakes {

enum class FieldKind { blank, dead, alive, words };

// Any single mark is alive, unless it is a usual one for dead. A digit may be in any number format.
[[nodiscard]] FieldKind field_kind(std::string_view field);

// Whether labels run 0, 1, 2… or 1, 2, 3… or A, B, C…, as headings do and cells do not.
[[nodiscard]] bool counts_up(const Fields& labels);

// Whether the first value is what a failed formula leaves, such as #DIV/0!, which looks like a comment.
[[nodiscard]] bool starts_with_sheet_error(std::string_view text);

}  // namespace seedstakes
