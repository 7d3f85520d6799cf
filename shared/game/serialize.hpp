// cereal functions for the play types. Binary archives are positional, so a released function never changes.
// In text archives every field has a name, an enum is a keyword and a seed is 49 digits. A rule is always notation.
// Loading throws cereal::Exception on a value that its type cannot hold.
#pragma once

#include <cereal/cereal.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <algorithm>
#include <array>
#include <string_view>
#include <type_traits>

#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/game/action.hpp"
#include "shared/game/table_view.hpp"

// One member of `value`, under its own name.
#define SEEDSTAKES_FIELD(member) ::cereal::make_nvp(#member, value.member)

// Gives a type's fields in their stored order, each as SEEDSTAKES_FIELD or as a member of `value`.
#define SEEDSTAKES_FIELDS(Type, ...)                \
    template <typename Archive>                     \
    void serialize(Archive& archive, Type& value) { \
        archive(__VA_ARGS__);                       \
    }

// Gives the keyword of each of an enum's values, in order from 0.
#define SEEDSTAKES_KEYWORDS(Enum, ...)                                                  \
    constexpr auto keywords_of(Enum) {                                                  \
        return std::to_array<std::string_view>({__VA_ARGS__});                          \
    }                                                                                   \
    template <typename Archive>                                                         \
    StoredEnum<Archive> save_minimal(const Archive&, const Enum& value) {               \
        return store_enum<Archive>(value);                                              \
    }                                                                                   \
    template <typename Archive>                                                         \
    void load_minimal(const Archive&, Enum& value, const StoredEnum<Archive>& stored) { \
        value = restore_enum<Enum>(stored);                                             \
    }

namespace seedstakes {

template <typename Archive>
inline constexpr bool is_text_archive = cereal::traits::is_text_archive<Archive>::value;

template <typename Archive>
using StoredEnum = std::conditional_t<is_text_archive<Archive>, std::string, std::uint8_t>;

template <typename Archive, typename Enum>
StoredEnum<Archive> store_enum(Enum value) {
    if constexpr (is_text_archive<Archive>) {
        return std::string(keywords_of(value).at(static_cast<std::size_t>(value)));
    } else {
        return static_cast<std::uint8_t>(value);
    }
}

template <typename Enum>
Enum restore_enum(std::uint8_t number) {
    if (number >= keywords_of(Enum{}).size()) throw cereal::Exception(fmt::format("{} is no known choice", number));
    return static_cast<Enum>(number);
}

template <typename Enum>
Enum restore_enum(const std::string& keyword) {
    constexpr auto keywords = keywords_of(Enum{});
    const auto found = std::ranges::find(keywords, keyword);
    if (found == keywords.end()) throw cereal::Exception(in_quotes(keyword) + " is no known choice");
    return static_cast<Enum>(found - keywords.begin());
}

SEEDSTAKES_KEYWORDS(Seat, "first", "second")
SEEDSTAKES_KEYWORDS(ScoreKind, "lifetime", "cells")
SEEDSTAKES_KEYWORDS(Mode, "wager", "classic")
SEEDSTAKES_KEYWORDS(Length, "full", "quick")
SEEDSTAKES_KEYWORDS(Seating, "apart", "one_screen")
SEEDSTAKES_KEYWORDS(BetKind, "check", "bet", "raise", "call", "fold")
SEEDSTAKES_KEYWORDS(Reason, "score", "complexity", "fold", "tie")
SEEDSTAKES_KEYWORDS(Ending, "played_out", "no_chips", "out_of_reach", "resigned", "claimed")
SEEDSTAKES_KEYWORDS(Phase, "drawing", "betting", "watching", "finished")
SEEDSTAKES_KEYWORDS(Presence, "vacant", "here", "away")
SEEDSTAKES_KEYWORDS(Phrase, "hello", "good_luck", "nice_seed", "nice_bluff", "one_moment", "good_game")

template <typename Archive>
using StoredSeed = std::conditional_t<is_text_archive<Archive>, std::string, std::uint64_t>;

template <typename Archive>
StoredSeed<Archive> save_minimal(const Archive& /*archive*/, const Seed& seed) {
    if constexpr (is_text_archive<Archive>) {
        return to_digits(seed);
    } else {
        return seed.bits();
    }
}

template <typename Archive>
void load_minimal(const Archive& /*archive*/, Seed& seed, const StoredSeed<Archive>& stored) {
    if constexpr (is_text_archive<Archive>) {
        const auto read = seed_from_digits(stored);
        if (!read) throw cereal::Exception(in_quotes(stored) + " is not a seed of 49 binary digits");
        seed = *read;
    } else {
        if (stored > Seed::all_bits) throw cereal::Exception("a seed has more than 49 cells");
        seed = Seed(stored);
    }
}

template <typename Archive>
std::string save_minimal(const Archive& /*archive*/, const Rule& rule) {
    return to_notation(rule);
}

template <typename Archive>
void load_minimal(const Archive& /*archive*/, Rule& rule, const std::string& notation) {
    const auto read = parse_notation(notation);
    if (!read) throw cereal::Exception(read.error().message);
    rule = *read;
}

template <typename Archive>
int save_minimal(const Archive& /*archive*/, const Chips& chips) {
    return chips.count;
}

template <typename Archive>
void load_minimal(const Archive& /*archive*/, Chips& chips, const int& count) {
    chips = {count};
}

template <typename Archive, typename Value>
void serialize(Archive& archive, PerSeat<Value>& value) {
    archive(SEEDSTAKES_FIELD(first), SEEDSTAKES_FIELD(second));
}

// Actions and messages that carry nothing.
template <typename Archive, typename Value>
requires std::is_empty_v<Value> && std::is_aggregate_v<Value>
void serialize(Archive& /*archive*/, Value& /*value*/) {}

#define FIELD SEEDSTAKES_FIELD
SEEDSTAKES_FIELDS(Trial, FIELD(seed))
SEEDSTAKES_FIELDS(LockIn, FIELD(seed))
SEEDSTAKES_FIELDS(RaiseTo, FIELD(total))
SEEDSTAKES_FIELDS(Clocks, cereal::make_nvp("drawing_seconds", value.drawing),
                  cereal::make_nvp("betting_seconds", value.betting))
SEEDSTAKES_FIELDS(MatchSettings, FIELD(mode), FIELD(score), FIELD(rules), FIELD(length), FIELD(clocks), FIELD(seating))
SEEDSTAKES_FIELDS(Pins, FIELD(alive), FIELD(dead))
SEEDSTAKES_FIELDS(Strength, FIELD(points))
SEEDSTAKES_FIELDS(SeedResult, FIELD(seed), FIELD(score), FIELD(complexity), FIELD(strength))
SEEDSTAKES_FIELDS(Bet, FIELD(seat), FIELD(kind), FIELD(total), FIELD(late))
SEEDSTAKES_FIELDS(RoundRecord, FIELD(rule), FIELD(pins), FIELD(ante), FIELD(seeds), FIELD(bets), FIELD(winner),
                  FIELD(reason), FIELD(paid), FIELD(stacks))
SEEDSTAKES_FIELDS(Outcome, FIELD(winner), FIELD(ending))
SEEDSTAKES_FIELDS(RaiseRange, FIELD(least), FIELD(most))
SEEDSTAKES_FIELDS(LegalActions, FIELD(begin_drawing), FIELD(trial), FIELD(lock_in), FIELD(check), FIELD(call),
                  FIELD(raise), FIELD(finish_watching), FIELD(resign), FIELD(rematch))
SEEDSTAKES_FIELDS(Tally, FIELD(wins), FIELD(draws))
SEEDSTAKES_FIELDS(SeatView, FIELD(seat), FIELD(settings), FIELD(match_number), FIELD(tally), FIELD(phase), FIELD(round),
                  FIELD(round_count), FIELD(rule), FIELD(pins), FIELD(least_cells), FIELD(ante), FIELD(opener),
                  FIELD(stacks), FIELD(pot), FIELD(bets), FIELD(to_act), FIELD(ready), FIELD(trials), FIELD(locked),
                  FIELD(races), FIELD(outcome), FIELD(legal))
SEEDSTAKES_FIELDS(TableView, FIELD(names), FIELD(presence), FIELD(spectators), FIELD(match), FIELD(clock), FIELD(claim))
#undef FIELD

}  // namespace seedstakes
