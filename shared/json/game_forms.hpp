// The game's types as today's files hold them, which is version 2. A new key is one line in game_forms.cpp, with
// transfer_defaulted or transfer_unless_empty so that the files without it still open. A released key never changes.
#pragma once

#include "shared/game/transcript.hpp"
#include "shared/json/json_place.hpp"

namespace seedstakes {

void transfer(JsonPlace place, Seed& seed);  // As 49 binary digits.
void transfer(JsonPlace place, Rule& rule);  // As notation.
void transfer(JsonPlace place, Chips& chips);

void transfer(JsonPlace place, Seat& seat);
void transfer(JsonPlace place, Mode& mode);
void transfer(JsonPlace place, ScoreKind& score);
void transfer(JsonPlace place, Length& length);
void transfer(JsonPlace place, Seating& seating);
void transfer(JsonPlace place, BetKind& kind);
void transfer(JsonPlace place, Reason& reason);
void transfer(JsonPlace place, Ending& ending);

void transfer(JsonPlace place, Clocks& clocks);
void transfer(JsonPlace place, MatchSettings& settings);
void transfer(JsonPlace place, Pins& pins);
void transfer(JsonPlace place, SeedResult& result);
void transfer(JsonPlace place, Bet& bet);
void transfer(JsonPlace place, Cell& cell);
void transfer(JsonPlace place, Decision& decision);
void transfer(JsonPlace place, Pause& pause);
void transfer(JsonPlace place, RoundRecord& round);
void transfer(JsonPlace place, Outcome& outcome);
void transfer(JsonPlace place, Transcript& transcript);

template <typename Value>
void transfer(JsonPlace place, PerSeat<Value>& values) {
    transfer(place["first"], values.first);
    transfer(place["second"], values.second);
}

}  // namespace seedstakes
