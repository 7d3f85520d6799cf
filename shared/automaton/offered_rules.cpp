#include "shared/automaton/offered_rules.hpp"

#include <vector>

#include "shared/automaton/notation.hpp"

namespace seedstakes {

std::span<const OfferedRule> offered_rules() {
    const auto from = [](std::string_view notation) { return parse_notation(notation).value(); };
    static const std::vector<OfferedRule> rules{
        {"Rule 175", from("B012357/S01246"), ScoreKind::lifetime, 0.522, "The original: small, restless colonies",
         false},
        {"Ember", from("B2-ae3-airy4-krtz5cq6ace7/S2-ce3-aej4ainqt5-ciy6e"), ScoreKind::lifetime, 0.722,
         "A round knot of fire that burns down", true},
        {"Wildfire", from("B2-a3nq4aintwz5aij6-k78/S1c2-e3cekny4acnqwz5acjry6cek"), ScoreKind::lifetime, 0.712,
         "Smoulders, then goes out or takes the board", true},
        {"Thaw", from("B2-ac3ajnqr4aeiknw5ky6e/S1c2-a3ijnqr4jkqryz5-iky6-an"), ScoreKind::lifetime, 0.702,
         "A square block that melts from its edges", true},
        {"Gem", from("B2cik3cq4cewy5e6e7e/S0123ijnq4nqwyz5jkr6-ac"), ScoreKind::cells, 0.75,
         "A diamond that sparkles inside", true},
        {"Lace", from("B2ckn4centwyz5ny7c8/S012-e3-aeky4nz5-acei6cin"), ScoreKind::cells, 0.744,
         "Stirs, then sets into a fine net", true},
        {"Bloom", from("B2-a3-acik4cintw5ae6-an7/S01e2-ek3eijqr4ceinqwy5aqry6aci"), ScoreKind::cells, 0.734,
         "Opens like a flower, and fills the board", true},
        {"Rule 996", from("B25678/S145678"), ScoreKind::cells, 0.679, "Sparks that condense into solid ground", false},
    };
    return rules;
}

}  // namespace seedstakes
