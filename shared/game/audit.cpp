// Plays a transcript through the rules again.
#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/game/practice.hpp"
#include "shared/game/transcript.hpp"
#include "shared/game/validation.hpp"

namespace seedstakes {
namespace {

Result<> audit_seed(const MatchSettings& settings, const RoundRecord& round, Seat seat, Scrutiny scrutiny) {
    const SeedResult& stated = round.seeds[seat];
    const bool too_small = settings.mode == Mode::wager && stated.seed.population() < least_wager_cells;
    if (too_small || round.pins.applied_to(stated.seed) != stated.seed) return fail("seed is not legal");
    if (stated.strength.points < 0 || stated.strength.share() > 1) return fail("strength is impossible");
    if (scrutiny == Scrutiny::quick) return {};

    const SeedResult actual = run_seed(round.rule, settings.score, stated.seed);
    if (actual.score != stated.score) {
        return fail("seed scores {}, not {}", with_commas(actual.score), with_commas(stated.score));
    }
    if (actual.complexity != stated.complexity) {
        return fail("seed has complexity {}, not {}", actual.complexity, stated.complexity);
    }
    return {};
}

Result<> audit_chips(const MatchSettings& settings, std::span<const RoundRecord> earlier, const RoundRecord& round) {
    const PerSeat<Chips> stacks = stacks_after(settings.mode, earlier);
    const Seat opener = round.bets.empty() ? Seat::first : round.bets.front().seat;
    Betting betting = open_betting(antes_of(settings)[earlier.size()], stacks, opener);
    for (const Bet& bet : round.bets) {
        auto next = place_bet(std::move(betting), bet.seat, bet.kind, bet.total);
        if (!next) return fail("a bet breaks the rules");
        betting = std::move(*next);
        betting.bets.back().late = bet.late;
    }
    if (betting.to_act()) return fail("the betting is unfinished");
    const RoundRecord settled = settle(round, settings.mode, betting, stacks);
    if (settled.winner != round.winner || settled.reason != round.reason) return fail("the winner is wrong");
    if (settled != round) return fail("the chips do not add up");
    return {};
}

Result<> audit_round(const Transcript& transcript, std::size_t index, Scrutiny scrutiny) {
    const MatchSettings& settings = transcript.settings;
    const RoundRecord& round = transcript.races[index];
    const auto earlier = std::span(transcript.races).first(index);
    if (outcome_after(settings, earlier)) return fail("the match was already over");
    if (std::ranges::count(settings.rules, round.rule) == 0) return fail("the rule is not one of the match's");
    if (settings.mode == Mode::wager ? !is_whole_deal(round.pins) : round.pins != Pins{}) {
        return fail("the pins are not a deal");
    }
    for (const Seat seat : both_seats) {
        if (const auto sound = audit_seed(settings, round, seat, scrutiny); !sound) {
            return fail("{}'s {}", transcript.names[seat], sound.error().message);
        }
    }
    return audit_chips(settings, earlier, round);
}

bool outcome_follows(const Transcript& transcript) {
    const std::optional<Outcome>& stated = transcript.outcome;
    if (const auto played = outcome_after(transcript.settings, transcript.races)) return stated == played;
    return !stated || (stated->winner && (stated->ending == Ending::resigned || stated->ending == Ending::claimed));
}

}  // namespace

Result<> audit(const Transcript& transcript, Scrutiny scrutiny) {
    if (auto valid = validate(transcript.settings); !valid) return valid;
    for (const Seat seat : both_seats) {
        if (const auto name = valid_name(transcript.names[seat]); !name) return failure_of(name);
    }
    for (std::size_t index = 0; index < transcript.races.size(); ++index) {
        if (const auto sound = audit_round(transcript, index, scrutiny); !sound) {
            return fail("in round {}, {}", index + 1, sound.error().message);
        }
    }
    if (!outcome_follows(transcript)) return fail("its outcome does not follow from its rounds");
    return {};
}

}  // namespace seedstakes
