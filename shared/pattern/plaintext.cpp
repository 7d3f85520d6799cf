#include "shared/pattern/plaintext.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/pattern/scanning.hpp"
#include "shared/pattern/sheet_fields.hpp"

namespace seedstakes {
namespace {

constexpr std::string_view live_marks = "Oo*Xx#@1";
constexpr std::string_view dead_marks = ".-_0";
constexpr std::string_view row_characters = "Oo*Xx#@1.-_0 ";

// A line that starts with '#' is a row only if it is drawn in '#', or is a spreadsheet's failed formula.
bool is_comment(std::string_view line) {
    return line.starts_with('!') ||
           (line.starts_with('#') && !made_of(line, "#.-_ ") && !starts_with_sheet_error(line));
}

struct Survey {
    int good_rows = 0;
    int bad_rows = 0;
    bool titled = false;  // By "!Name:", which no other kind of text has.
    bool has_live = false;
    bool has_dead = false;  // If not, spaces are the dead cells.
    bool has_digits = false;
};

Survey survey(std::string_view text) {
    Survey found;
    for (LineReader lines(text); lines.next();) {
        const std::string_view line = trimmed(lines.line());
        found.titled = found.titled || (line.starts_with('!') && after_label(line, "!name:"));
        if (line.empty() || is_comment(line)) continue;
        if (!made_of(line, row_characters)) {
            ++found.bad_rows;
            continue;
        }
        ++found.good_rows;
        found.has_live = found.has_live || has_any_of(line, live_marks);
        found.has_dead = found.has_dead || has_any_of(line, dead_marks);
        found.has_digits = found.has_digits || has_any_of(line, "01");
    }
    return found;
}

void read_comment(Pattern& pattern, std::string_view line) {
    if (const auto name = after_label(line, "!name:")) {
        note_name(pattern, *name);
    } else if (const auto rule = after_label(line, "!rule:")) {
        note_rule(pattern, *rule);
    } else if (line.starts_with('!')) {
        note_comment(pattern, line.substr(1));
    }
}

// Gives the row's width. Where dead cells have a mark, spaces may only indent a row or stand between all its cells.
Result<int> read_row(CellGatherer& cells, std::string_view line, int y, bool spaces_are_dead) {
    const std::string_view row = spaces_are_dead ? line.substr(0, line.find_last_not_of(" \t") + 1) : trimmed(line);
    const bool spaced = !spaces_are_dead && row.size() > 1 && row[1] == ' ';
    int x = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        const std::string_view mark = row.substr(at, 1);
        const bool between = spaced && at % 2 == 1;
        if (between && mark == " ") continue;
        if (between || !(has_any_of(mark, live_marks) || has_any_of(mark, spaces_are_dead ? " \t" : dead_marks))) {
            return fail("the pattern is damaged: {} is not a row of cells; use 'O' for alive and '.' for dead",
                        in_quotes(row));
        }
        if (const auto added = has_any_of(mark, live_marks) ? cells.add(x, y) : Result<>(); !added) {
            return failure_of(added);
        }
        ++x;
    }
    return x;
}

}  // namespace

bool looks_like_plaintext(std::string_view text) {
    const Survey found = survey(text);
    if (found.titled) return true;
    if (found.good_rows == 1) return found.bad_rows == 0 && found.has_live && !found.has_digits;
    return found.good_rows > found.bad_rows;
}

Result<Pattern> read_plaintext(std::string_view text) {
    const bool spaces_are_dead = !survey(text).has_dead;
    Pattern pattern;
    CellGatherer cells;
    int y = 0;
    for (LineReader lines(text); lines.next();) {
        if (const std::string_view line = trimmed(lines.line()); is_comment(line)) {
            read_comment(pattern, line);
            if (pattern.height == 0) y = 0;
            continue;
        }
        const auto width = read_row(cells, lines.line(), y++, spaces_are_dead);
        if (!width) return lines.refuse(width.error().message);
        pattern.width = std::max(pattern.width, *width);
        if (*width > 0) pattern.height = y;
    }
    return cells.finish().map([&](CellSet gathered) {
        pattern.cells = std::move(gathered);
        return std::move(pattern);
    });
}

std::string draw_rows(const CellSet& cells, CellBox box, char alive, char dead) {
    const auto stride = static_cast<std::size_t>(box.width) + 1;
    std::string text(stride * box.height, dead);
    for (std::size_t end = stride - 1; end < text.size(); end += stride) text[end] = '\n';
    cells.for_each([&](Cell cell) {
        if (box.contains(cell)) text[(cell.y - box.y) * stride + (cell.x - box.x)] = alive;
    });
    return text;
}

std::string write_plaintext(const Pattern& pattern) {
    std::string text = fmt::format("!Name: {}\n!Rule: {}\n", pattern.name, rule_and_grid(pattern));
    for (const std::string& comment : pattern.comments) text += fmt::format("! {}\n", comment);
    return text + draw_rows(pattern.cells, {0, 0, pattern.width, pattern.height}, 'O', '.');
}

}  // namespace seedstakes
