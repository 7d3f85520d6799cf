#include "shared/automaton/offered_rules.hpp"

#include <vector>

#include "shared/automaton/notation.hpp"

namespace seedstakes {

std::span<const OfferedRule> offered_rules() {
    const auto from = [](std::string_view notation) { return parse_notation(notation).value(); };
    // The figures are the fairness in Classic, in Wager and in Derby, then the skill.
    static const std::vector<OfferedRule> rules{
        {"Rule 175", from("B012357/S01246"), ScoreKind::lifetime, "The original: small, restless colonies", 0.522,
         0.497, 0.507, std::nullopt, /*lively=*/false, /*in_set=*/false, InDerby::listed},
        {"Ember", from("B2-ae3-airy4-krtz5cq6ace7/S2-ce3-aej4ainqt5-ciy6e"), ScoreKind::lifetime,
         "A round knot of fire that burns down", 0.722, 0.530, 0.610, 0.710, /*lively=*/true, /*in_set=*/true,
         InDerby::first},
        {"Wildfire", from("B2-a3nq4aintwz5aij6-k78/S1c2-e3cekny4acnqwz5acjry6cek"), ScoreKind::lifetime,
         "Smoulders, then goes out or takes the board", 0.712, 0.521, 0.579, std::nullopt, /*lively=*/false,
         /*in_set=*/true, InDerby::dealt},
        {"Thaw", from("B2-ac3ajnqr4aeiknw5ky6e/S1c2-a3ijnqr4jkqryz5-iky6-an"), ScoreKind::lifetime,
         "A square block that melts from its edges", 0.702, 0.509, 0.531, std::nullopt, /*lively=*/false,
         /*in_set=*/true, InDerby::dealt},
        {"Gem", from("B2cik3cq4cewy5e6e7e/S0123ijnq4nqwyz5jkr6-ac"), ScoreKind::cells, "A diamond that sparkles inside",
         0.750, 0.542, 0.657, std::nullopt, /*lively=*/false, /*in_set=*/true, InDerby::first},
        {"Lace", from("B2ckn4centwyz5ny7c8/S012-e3-aeky4nz5-acei6cin"), ScoreKind::cells,
         "Stirs, then sets into a fine net", 0.744, 0.534, 0.625, std::nullopt, /*lively=*/false, /*in_set=*/true,
         InDerby::dealt},
        {"Bloom", from("B2-a3-acik4cintw5ae6-an7/S01e2-ek3eijqr4ceinqwy5aqry6aci"), ScoreKind::cells,
         "Opens like a flower, and fills the board", 0.734, 0.536, 0.606, std::nullopt, /*lively=*/false,
         /*in_set=*/true, InDerby::dealt},
        {"Rule 996", from("B25678/S145678"), ScoreKind::cells, "Sparks that condense into solid ground", 0.679, 0.505,
         0.561, std::nullopt, /*lively=*/false, /*in_set=*/false, InDerby::listed},
    };
    return rules;
}

RuleFigures OfferedRule::figures_on(SeedKind seeds) const {
    ensure(seeds != SeedKind::other, "an offer is measured on the samples that are built in");
    if (seeds == SeedKind::derby) return {seeds, fairness_derby, skill, lively};
    return {seeds, seeds == SeedKind::uniform ? fairness_uniform : fairness};
}

const OfferedRule& first_derby_offer(ScoreKind score) {
    for (const OfferedRule& offer : offered_rules()) {
        if (offer.score == score && offer.in_derby == InDerby::first) return offer;
    }
    broken_invariant("Derby starts on an offered rule under each score");
}

}  // namespace seedstakes
