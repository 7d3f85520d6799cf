#include "client/commands/duel.hpp"

#include <nlohmann/json.hpp>

#include "client/session/rule_words.hpp"
#include "shared/animation/gif.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/seed_text.hpp"
#include "shared/pattern_files/pattern_files.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace {

struct Entrant {
    Seed seed;
    Scores scores;
};

Result<Entrant> enter(const std::string& file, const Rule& rule) {
    const auto reading = read_seed_file(file);
    if (!reading) return failure_of(reading);
    if (reading->rule && *reading->rule != rule) {
        fmt::print(stderr, "seedstakes: note: {} names {}, but the duel uses {}; --rule changes that\n",
                   in_quotes(file), rule_title(*reading->rule), rule_title(rule));
    }
    return Entrant{reading->seed, score_seed(rule, reading->seed)};
}

void print_json(const Duel& duel, const PerSeat<Entrant>& entrants, int winner) {
    auto players = nlohmann::ordered_json::array();
    for (const Seat seat : both_seats) {
        const auto& [seed, scores] = entrants[seat];
        players.push_back({{"lifetime", scores.lifetime}, {"cells", scores.cells}, {"complexity", complexity(seed)}});
    }
    const nlohmann::ordered_json result{
        {"rule", to_notation(duel.rule)}, {"score", to_keyword(duel.score)}, {"players", players}, {"winner", winner}};
    fmt::print("{}\n", result.dump());
}

void print_text(const Duel& duel, const PerSeat<Entrant>& entrants, int winner) {
    fmt::print("{}. {}.\n", rule_title(duel.rule), goal_of(duel.score));
    int number = 0;
    for (const Seat seat : both_seats) {
        const auto& [seed, scores] = entrants[seat];
        const std::string lead = lead_text(ScoreKind::cells, duel.rule, scores.cells);
        fmt::print("Player {}, {}: lifetime {}{}, {}{}, complexity {}\n", ++number, in_quotes(duel.files[seat]),
                   scores.lifetime, scores.lifetime == never_dies ? " (never dies)" : "", counted(scores.cells, "cell"),
                   lead.empty() ? "" : " (" + lead + ")", complexity(seed));
    }
    fmt::print("{}\n", winner == 0 ? "A draw." : fmt::format("Player {} wins.", winner));
}

}  // namespace

Result<> play_duel(const Duel& duel) {
    PerSeat<Entrant> entrants;
    for (const Seat seat : both_seats) {
        const auto entrant = enter(duel.files[seat], duel.rule);
        if (!entrant) return failure_of(entrant);
        entrants[seat] = *entrant;
    }
    if (duel.gif_file) {
        const std::vector runs{Run(duel.rule, entrants.first.seed), Run(duel.rule, entrants.second.seed)};
        if (auto saved = save_file(*duel.gif_file, encode_gif(runs, duel.score)); !saved) return saved;
    }
    const int lead = entrants.first.scores.of(duel.score) - entrants.second.scores.of(duel.score);
    const int winner = lead > 0 ? 1 : lead < 0 ? 2 : 0;
    (duel.as_json ? print_json : print_text)(duel, entrants, winner);
    return {};
}

}  // namespace seedstakes
