// The rows of a table of seeds, without its comments.
#pragma once

#include <string_view>

#include "shared/base/csv.hpp"

namespace seedstakes::rulesearch {

class RecordReader {
public:
    static constexpr std::size_t most_fields = 1000;  // Any more in a row are dropped.

    RecordReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    // False at the end of the text.
    bool next();

    // The first line of the row, and its number. A quoted field may run on below it.
    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] int number() const { return number_; }

    // Splits the row when first asked, which a row that is read from its line alone never pays for.
    [[nodiscard]] const Fields& fields();

private:
    std::string_view rest_;  // From the start of the row, until it is split.
    char separator_;
    std::string_view line_;
    int number_ = 0;
    int next_number_ = 1;
    bool is_split_ = true;
    Fields fields_;
};

}  // namespace seedstakes::rulesearch
