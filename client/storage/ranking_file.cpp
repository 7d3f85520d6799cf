#include "client/storage/ranking_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <set>
#include <tuple>

#include "shared/automaton/notation.hpp"
#include "shared/base/csv.hpp"
#include "shared/base/saved_text.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

constexpr int latest_header_line = 20;
constexpr std::size_t most_columns = 256;

// The first four must be there.
enum Column : std::uint8_t { rule, score, fairness, playable, fresh_fairness, seeds };
constexpr std::size_t required_columns = 4;
constexpr auto column_names =
    std::to_array<std::string_view>({"rule", "score", "fairness", "playable", "freshfairness", "seeds"});

struct Header {
    char separator;
    std::size_t width = 0;
    std::array<std::size_t, column_names.size()> places{};

    [[nodiscard]] std::string_view field(const Fields& fields, Column column) const {
        return places[column] < fields.size() ? fields[places[column]] : "";
    }
};

std::optional<Header> as_header(std::string_view line) {
    std::string names = lowercase(line);
    std::erase_if(names, [](char each) { return each == ' ' || each == '_' || each == '-'; });
    for (const char separator : {',', ';', '\t', '|'}) {
        Fields fields;
        std::string_view rest = names;
        take_record(rest, separator, most_columns, fields);
        Header header{separator, fields.size()};
        std::ranges::transform(column_names, header.places.begin(), [&](std::string_view name) {
            const auto found = std::ranges::find(fields, name);
            return found == fields.end() ? most_columns : static_cast<std::size_t>(found - fields.begin());
        });
        if (std::count(header.places.begin(), header.places.begin() + required_columns, most_columns) == 0)
            return header;
    }
    return std::nullopt;
}

// A share is at most 1, so a comma in it can only be a decimal mark.
Result<double> parse_share(std::string_view text) {
    const bool percent = text.ends_with('%');
    std::string digits(trimmed(text.substr(0, text.size() - (percent ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    double value = -1;
    const auto* const end = std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    if (percent) value /= 100;
    if (end == digits.data() + digits.size() && value >= 0 && value <= 1) return value;
    return fail("a fairness is from 0 to 1, not {}", in_quotes(text));
}

// Spreadsheets write truth in their own language.
Result<bool> parse_truth(std::string_view text) {
    static const std::set<std::string> yes{"true",       "yes",  "y",    "1",      "wahr", "vrai",   "verdadero",
                                           "verdadeiro", "vero", "waar", "prawda", "sant", "истина", "ИСТИНА"};
    static const std::set<std::string> no{"false",  "no",    "n",     "0",      "falsch", "faux", "falso",
                                          "onwaar", "fałsz", "faŁsz", "falskt", "ложь",   "ЛОЖЬ"};
    const std::string word = lowercase(text);
    if (yes.contains(word) || no.contains(word)) return yes.contains(word);
    return fail("playable is true or false, not {}", in_quotes(text));
}

// With or without marks between the thousands.
long long whole_number(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
    long long number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

// The rule is left as text, since few rows are kept.
struct Row {
    ScoreKind score;
    bool fresh;
    long long seeds;
    bool playable;
    double fairness;
    std::string_view rule;
    int line;

    [[nodiscard]] auto rank() const { return std::tuple(score, !fresh, -seeds, !playable, -fairness, rule); }
};

Result<Row> parse_row(const Header& header, const Fields& fields, int line) {
    if (fields.size() > header.width && !fields.back().empty()) {
        return fail("it has {} fields, but the header has {}", fields.size(), header.width);
    }
    const std::string_view fresh = header.field(fields, fresh_fairness);
    const bool has_fresh = fresh.find_first_of("0123456789") != std::string_view::npos;
    const auto kind = parse_score_kind(header.field(fields, score));
    if (!kind) return failure_of(kind);
    const auto share = parse_share(has_fresh ? fresh : header.field(fields, fairness));
    if (!share) return failure_of(share);
    const auto truth = parse_truth(header.field(fields, playable));
    if (!truth) return failure_of(truth);
    return Row{*kind, has_fresh, whole_number(header.field(fields, seeds)), *truth, *share, header.field(fields, rule),
               line};
}

// `line` is the number of the text's first line. Notes, totals and repeats of the header name no score, and are
// skipped.
Result<std::vector<Row>> parse_rows(const Header& header, std::string_view text, int line) {
    std::vector<Row> rows;
    for (Fields fields; !text.empty();) {
        const std::string_view before = text;
        take_record(text, header.separator, most_columns, fields);
        const std::string_view kind = header.field(fields, score);
        const bool has_rule = header.field(fields, rule).find('/') != std::string_view::npos;
        if (has_rule || parse_score_kind(kind)) {
            const auto row = parse_row(header, fields, line);
            if (!row) return fail("line {}: {}", line, row.error().message);
            rows.push_back(*row);
        }
        line += static_cast<int>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
    }
    return rows;
}

Result<std::vector<RankedRule>> best_ranked(std::vector<Row> rows) {
    if (rows.empty()) return fail("it ranks no rules");
    std::ranges::sort(rows, {}, &Row::rank);
    std::vector<RankedRule> best;
    std::size_t place = 0;
    for (const Row& row : rows) {
        place = best.empty() || best.back().score != row.score ? 1 : place + 1;
        if (place > most_ranked_rules) continue;
        const auto parsed = parse_rule(row.rule);
        if (!parsed) return fail("line {}: {}", row.line, parsed.error().message);
        best.push_back({*parsed, row.score, row.fairness, row.playable});
    }
    return best;
}

}  // namespace

Result<std::vector<RankedRule>> parse_ranking(std::string_view saved) {
    if (saved.starts_with("PK\x03\x04")) return fail("it is a workbook: save the sheet as CSV");
    const std::string tidy = tidy_saved_text(saved);
    std::string_view text = tidy;
    for (int line = 1; line <= latest_header_line && !text.empty(); ++line) {
        if (const auto header = as_header(take_line(text)))
            return parse_rows(*header, text, line + 1).and_then(best_ranked);
    }
    return fail("it is not a ranking: it has no header with the columns rule, score, fairness and playable");
}

}  // namespace seedstakes
