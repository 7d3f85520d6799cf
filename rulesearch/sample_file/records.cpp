#include "rulesearch/sample_file/records.hpp"

#include <algorithm>

#include "rulesearch/sample_file/cell_fields.hpp"
#include "shared/base/saved_text.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

// A '#' begins a comment only after cells. In a name it is part of the name.
void drop_comment(Fields& fields) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string_view field = fields[index];
        const auto hash = field.find('#');
        if (hash == std::string_view::npos || cells_held(field) > 0) continue;
        const std::string_view before = trimmed(field.substr(0, hash));
        if (cells_held(before) == 0 && !field.starts_with("# ") && field != "#") continue;
        fields[index] = before;
        fields.resize(index + 1);
    }
}

// Cells may be drawn in '#' too.
bool is_comment_line(std::string_view line) {
    line = trimmed(line);
    return line.starts_with('#') && cells_held(line) == 0;
}

}  // namespace

bool RecordReader::next() {
    if (!is_split_) std::ignore = take_line(rest_);
    is_split_ = false;
    while (!rest_.empty()) {
        line_ = rest_.substr(0, rest_.find('\n'));
        number_ = next_number_++;
        if (!is_comment_line(line_)) return true;
        std::ignore = take_line(rest_);
    }
    return false;
}

const Fields& RecordReader::fields() {
    if (std::exchange(is_split_, true)) return fields_;
    const std::string_view from = rest_;
    take_record(rest_, separator_, most_fields, fields_);
    const std::string_view below = from.substr(0, from.size() - rest_.size()).substr(line_.size());
    if (below.size() > 1) next_number_ += static_cast<int>(std::count(below.begin() + 1, below.end(), '\n'));
    if (line_.find('#') != std::string_view::npos) drop_comment(fields_);
    return fields_;
}

}  // namespace seedstakes::rulesearch
