#include "shared/game/classic.hpp"

#include "shared/game/showdown.hpp"

namespace seedstakes {
namespace {

constexpr std::array classic_antes{Chips{0}};

}  // namespace

constexpr ModeRules classic_rules{
    .keyword = "classic",
    .name = "Classic",
    .summary = "No chips: just draw and race.",
    .lifetime_rule = "Rule 175",
    .cells_rule = "Gem",
    .full_antes = classic_antes,
    .quick_antes = classic_antes,
    .stakes = [](const SeatView& view, PerSeat<Chips>) -> Result<Stakes> {
        if (!view.bets.empty()) return fail("Classic has no bets");
        return Stakes{};
    },
    .settled = [](const MatchSettings& settings, std::span<const RoundRecord>, const RoundRecord& round)
        -> Result<RoundRecord> { return pay_out({.rule = round.rule, .seeds = round.seeds}, settings.mode, {}); },
    .outcome =
        [](const MatchSettings&, std::span<const RoundRecord> races) {
            return std::optional(Outcome{races.back().winner, Ending::played_out});
        },
};

}  // namespace seedstakes
