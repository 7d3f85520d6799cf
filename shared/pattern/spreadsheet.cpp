#include "shared/pattern/spreadsheet.hpp"

#include <algorithm>

#include "shared/base/csv.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/plaintext.hpp"
#include "shared/pattern/scanning.hpp"
#include "shared/pattern/sheet_fields.hpp"

namespace seedstakes {
namespace {

constexpr std::size_t most_columns = 1 << 20;
constexpr int most_title_lines = 20;

bool is_words(std::string_view field) {
    return field_kind(field) == FieldKind::words;
}

// Stops one past most_columns.
Fields fields_of(std::string_view line, char separator) {
    Fields fields;
    take_record(line, separator, most_columns + 1, fields);
    return fields;
}

bool is_heading(Fields fields) {
    std::erase(fields, "");
    if (fields.empty() || std::ranges::any_of(fields, starts_with_sheet_error)) return false;
    if (counts_up(fields) || counts_up({fields.begin() + 1, fields.end()})) return true;
    const auto is_digit = [](std::string_view field) { return field == "0" || field == "1"; };
    const auto words = std::ranges::count_if(fields, is_words);
    return words == std::ssize(fields) ||
           (is_words(fields[0]) && std::ranges::none_of(fields, is_digit) && 2 * words >= std::ssize(fields));
}

struct Sheet {
    LineReader lines;  // Before the first row of cells.
    char separator;
    std::size_t first_column = 0;  // 1 if the rows are numbered.
};

Sheet below_headings(std::string_view text, char separator) {
    Sheet sheet{LineReader(text), separator};
    LineReader lines(text);
    bool below_heading = false;
    for (int count = 0; count < most_title_lines && lines.next(); ++count) {
        below_heading = lines.line().empty() ? below_heading : is_heading(fields_of(lines.line(), separator));
        if (below_heading) {
            sheet.lines = lines;
        } else if (!made_of(lines.line(), {&separator, 1})) {
            break;
        }
    }
    Fields labels;
    for (lines = sheet.lines; labels.size() < most_title_lines && lines.next();) {
        if (!lines.line().empty()) labels.push_back(trimmed(lines.line().substr(0, lines.line().find(separator))));
    }
    if (counts_up(labels)) sheet.first_column = 1;
    return sheet;
}

// Prose has commas too, so most of the first rows must be made of marks; and a lone row, of the commonest marks.
bool is_grid(Sheet sheet) {
    constexpr int rows_to_look_at = 16;
    int good_rows = 0;
    int bad_rows = 0;
    bool plain = false;
    while (good_rows + bad_rows < rows_to_look_at && sheet.lines.next()) {
        const Fields fields = fields_of(sheet.lines.line(), sheet.separator);
        if ((fields.size() == 1 && !is_words(fields[0])) || trimmed(sheet.lines.line()).starts_with('!')) continue;
        const auto words = std::count_if(fields.begin() + (sheet.first_column > 0 ? 1 : 0), fields.end(), is_words);
        ++(4 * words > std::ssize(fields) ? bad_rows : good_rows);
        plain = plain || (made_of(sheet.lines.line(), "01xXoO*,;|\t\" ") && has_any_of(sheet.lines.line(), "01xXoO*"));
    }
    return good_rows == 1 ? plain && bad_rows <= 1 : good_rows > 0 && 2 * good_rows >= bad_rows;
}

// A sheet that writes out all its columns does so for a dead row too, so there an empty line is no row.
bool has_full_rows(Sheet sheet) {
    std::optional<std::ptrdiff_t> separators;
    while (sheet.lines.next()) {
        const auto count = std::ranges::count(sheet.lines.line(), sheet.separator);
        if (count == 0 && trimmed(sheet.lines.line()).empty()) continue;
        if (std::exchange(separators, count).value_or(count) != count) return false;
    }
    return true;
}

std::optional<Sheet> find_sheet(std::string_view text) {
    for (const char separator : {';', '\t', ',', '|'}) {
        if (text.find(separator) == std::string_view::npos) continue;
        if (const Sheet sheet = below_headings(text, separator); is_grid(sheet)) return sheet;
    }
    return std::nullopt;
}

}  // namespace

bool looks_like_spreadsheet(std::string_view text) {
    return find_sheet(text).has_value();
}

Result<Pattern> read_spreadsheet(std::string_view text) {
    Sheet sheet = find_sheet(text).value_or(below_headings(text, ','));
    Pattern pattern;
    CellGatherer cells;
    const bool full_rows = has_full_rows(sheet);
    for (int y = 0; sheet.lines.next();) {
        const Fields fields = fields_of(sheet.lines.line(), sheet.separator);
        if (fields.size() > most_columns) {
            return sheet.lines.refuse(fmt::format("the sheet is past the limit of {} columns", most_columns));
        }
        if (fields.size() == 1 && fields[0].empty()) {
            if (!full_rows) ++y;
            continue;
        }
        const auto width = static_cast<int>(fields.size() - sheet.first_column);
        for (int x = 0; x < width; ++x) {
            const std::string_view field = fields[sheet.first_column + x];
            const FieldKind kind = field_kind(field);
            if (kind == FieldKind::words) {
                return sheet.lines.refuse(fmt::format(
                    "{} is not a cell; use 1, x or another single mark for alive, and 0 or a blank for dead",
                    in_quotes(field)));
            }
            if (const auto added = kind == FieldKind::alive ? cells.add(x, y) : Result<>(); !added) {
                return sheet.lines.refuse(added.error().message);
            }
        }
        pattern.width = std::max(pattern.width, width);
        pattern.height = ++y;
    }
    return cells.finish().map([&](CellSet gathered) {
        pattern.cells = std::move(gathered);
        return std::move(pattern);
    });
}

// At least two columns, or there would be no comma to know the format by.
std::string write_spreadsheet(const Pattern& pattern) {
    const CellBox box{0, 0, std::max(pattern.width, 2), std::max(pattern.height, 1)};
    std::string text;
    for (const char mark : draw_rows(pattern.cells, box, '1', '0')) {
        if (mark == '\n') {
            text.back() = '\n';
        } else {
            (text += mark) += ',';
        }
    }
    return text;
}

}  // namespace seedstakes
