#include "shared/pattern/sheet_fields.hpp"

#include <algorithm>
#include <array>

#include "shared/base/text.hpp"
#include "shared/pattern/scanning.hpp"

namespace seedstakes {
namespace {

constexpr std::size_t fewest_labels = 3;  // Fewer could as well be cells.

// As number formats write one digit: "1.00", "0,0", "1.0e+00".
bool is_padded_digit(std::string_view field) {
    if (field[0] < '0' || field[0] > '9') return false;
    const std::size_t end = field[1] == '.' || field[1] == ',' ? field.find_first_not_of('0', 2) : 1;
    if (end == std::string_view::npos) return true;
    return (field[end] == 'e' || field[end] == 'E') && parse_integer(field.substr(end + 1)) == 0;
}

FieldKind mark_kind(char mark) {
    return mark == '0' || mark == '.' || mark == '-' || mark == '_' ? FieldKind::dead : FieldKind::alive;
}

}  // namespace

FieldKind field_kind(std::string_view field) {
    static constexpr auto dead_words =
        std::to_array<std::string_view>({"false", "no", "dead", "off", "–", "—", "·", "□", "☐", "⬜", "０"});
    static constexpr auto live_words = std::to_array<std::string_view>({"true", "yes", "alive", "live", "on", "xx"});
    constexpr std::size_t longest_mark = 32;
    if (field.empty()) return FieldKind::blank;
    if (field.size() > longest_mark) return FieldKind::words;
    if (field.size() == 1 || is_padded_digit(field)) return mark_kind(field[0]);
    const std::string lower = lowercase(field);
    if (std::ranges::count(dead_words, lower) > 0) return FieldKind::dead;
    if (std::ranges::count(live_words, lower) > 0) return FieldKind::alive;
    const std::u32string letters = to_code_points(field);
    const bool one_mark = letters.size() == 1 || (letters.size() == 2 && letters[1] == U'\ufe0f');
    return one_mark ? FieldKind::alive : FieldKind::words;
}

bool counts_up(const Fields& labels) {
    if (labels.size() < fewest_labels) return false;
    if (labels[0] == "A") return labels[1] == "B" && labels[2] == "C";
    const std::int64_t first = labels[0] == "0" ? 0 : 1;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (parse_integer(labels[index]) != first + static_cast<std::int64_t>(index)) return false;
    }
    return true;
}

bool starts_with_sheet_error(std::string_view text) {
    // Those of Excel, Google Sheets and LibreOffice; then the commonest in German, French, Spanish, Italian,
    // Portuguese, Dutch and Russian.
    static constexpr auto errors = std::to_array<std::string_view>(
        {"#DIV/0!",  "#N/A",     "#NAME?",    "#NULL!",   "#NUM!",     "#REF!",     "#VALUE!",  "#SPILL!",
         "#CALC!",   "#FIELD!",  "#BLOCKED!", "#BUSY!",   "#CONNECT!", "#UNKNOWN!", "#PYTHON!", "#GETTING_DATA",
         "#ERROR!",  "#NV",      "#WERT!",    "#BEZUG!",  "#ZAHL!",    "#VALEUR!",  "#NOM?",    "#NOMBRE!",
         "#¡DIV/0!", "#¡VALOR!", "#¡REF!",    "#¡NUM!",   "#¿NOMBRE?", "#N/D",      "#VALORE!", "#RIF!",
         "#NOME?",   "#VALOR!",  "#NÚM!",     "#DEEL/0!", "#N/B",      "#WAARDE!",  "#VERW!",   "#NAAM?",
         "#ДЕЛ/0!",  "#Н/Д",     "#ЗНАЧ!",    "#ССЫЛКА!", "#ИМЯ?",     "#ЧИСЛО!"});
    constexpr std::string_view between_values = " \t,;|\"";
    text.remove_prefix(std::min(text.find_first_not_of(between_values), text.size()));
    if (text.starts_with("Err:5")) return true;
    return text.starts_with('#') && std::ranges::count(errors, text.substr(0, text.find_first_of(between_values))) > 0;
}

}  // namespace seedstakes
