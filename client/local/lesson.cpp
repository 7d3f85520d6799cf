#include "client/local/lesson.hpp"

#include "shared/game/derby.hpp"

namespace seedstakes {
namespace {

// Under the lesson's rule about one random seed in ten has a preview this large.
constexpr int good_preview = 35;

// At 1.3 times the other colony's size a colony wins about three races in four.
constexpr double lead_to_double = 1.3;
constexpr double lead_to_drop = 1.4;

std::string on_doubling(int own, int other) {
    if (own >= lead_to_double * other) {
        return fmt::format(
            "You have {} cells against {}, and larger colonies last longer. Double when you would win about three "
            "races in four, as here.",
            own, other);
    }
    return fmt::format(
        "You have {} cells against {}. Doubling pays only with a clear lead, about a third more cells, and hands them "
        "the next double. Race on.",
        own, other);
}

std::string on_taking(int own, int other) {
    return fmt::format("Taking beats dropping if you win even one race in four. With {} cells against {}, {}.", own,
                       other,
                       other >= lead_to_drop * own ? "you will not: drop, and keep your chips" : "you still can: take");
}

}  // namespace

LocalSetup lesson_setup(const std::string& name) {
    constexpr std::uint64_t same_deal_for_everybody = 175;
    constexpr std::chrono::seconds off{0};
    return {
        .settings = {.mode = Mode::derby, .rules = {derby_rules.first_rule(ScoreKind::lifetime)}, .clocks = {off, off}},
        .names = {name},
        .computer = BotLevel::easy,
        .chance = same_deal_for_everybody};
}

Advice advise_on_drawing(const SeatView& match, Seed drawing) {
    if (derby_rules.fault_in(drawing, match.pins)) {
        return {1, fmt::format("Your seed will grow, and the colony that dies out first loses. Light exactly {} cells, "
                               "or press Random.",
                               derby_cells)};
    }
    if (preview_of(match.rule, drawing).population() < good_preview) {
        return {2, fmt::format("The preview is your colony eight steps on, and a larger one tends to live longer. "
                               "Switch one cell off and another on; press B if it shrank. Aim for {}.",
                               good_preview)};
    }
    return {3,
            "That is a strong preview. Drawing with this much care wins about seven races in ten against a random "
            "seed. Lock it in."};
}

Advice advise_on_race(const SeatView& match, const RaceTelling& race, bool result_shown) {
    if (result_shown) {
        return {5,
                "To win: grow the preview, double on a clear lead, and drop only when you would win under one race in "
                "four. Review shows how you did."};
    }
    if (!race.has_caught_up() || !match.legal.may_bet()) {
        return {4,
                "At each pause you may double the stakes. Then a spark flips one cell on each board, so nobody can "
                "know how the race will end."};
    }
    const auto size_of = [&](const Run& run) { return run.true_cells(race.furthest_generation()).population(); };
    const int own = size_of(race.playback().runs().front());
    const int other = size_of(race.playback().runs().back());
    return {4, match.legal.take_at ? on_taking(own, other) : on_doubling(own, other)};
}

}  // namespace seedstakes
