// The bytes of protocol 2, where they differ from those of protocol 1. Include it only in sources.
#pragma once

#include "shared/protocol/version_1.hpp"

namespace seedstakes {

struct Version2 : Version1 {
    using Version1::lay_out;

    static void lay_out(auto& bytes, Mode& value) {
        lay_out_choice(bytes, value, {Mode::wager, Mode::classic, Mode::derby});
    }
    static void lay_out(auto& bytes, Reply& value) {
        lay_out_choice(bytes, value, {Reply::pass, Reply::doubled, Reply::take, Reply::drop});
    }

    static void lay_out(auto& bytes, Cell& value) { bytes(value.x, value.y); }
    static void lay_out(auto& bytes, Decision& value) { bytes(value.seat, value.reply, value.late); }
    static void lay_out(auto& bytes, Pause& value) { bytes(value.generation, value.decisions, value.sparks); }
    static void lay_out(auto& bytes, RoundRecord& value) {
        bytes(value.rule, value.pins, value.ante, value.seeds, value.bets, value.winner, value.reason, value.paid,
              value.stacks, value.pauses);
    }
    static void lay_out(auto& bytes, LegalActions& value) {
        bytes(value.begin_drawing, value.trial, value.lock_in, value.check, value.call, value.raise,
              value.finish_watching, value.resign, value.rematch, value.double_to, value.take_at);
    }
    static void lay_out(auto& bytes, SeatView& value) {
        bytes(value.seat, value.settings, value.match_number, value.tally, value.phase, value.round, value.round_count,
              value.rule, value.pins, value.least_cells, value.ante, value.opener, value.stacks, value.pot, value.bets,
              value.to_act, value.ready, value.trials, value.locked, value.races, value.outcome, value.legal,
              value.seeds, value.pauses, value.reply);
    }
    static void lay_out(auto& bytes, TableView& value) {
        bytes(value.names, value.presence, value.spectators, value.match, value.clock, value.claim, value.unready);
    }

    static void lay_out(auto& bytes, Decide& value) { bytes(value.reply); }
    static void lay_out(auto& bytes, Action& value) {
        lay_out_one_of<BeginDrawing, Trial, LockIn, Check, Call, RaiseTo, Fold, FinishWatching, Resign, Claim, Rematch,
                       Decide>(bytes, value);
    }

    static void lay_out(auto& bytes, Visitor& value) {
        bytes(value.token, value.name, value.instance, value.says_when_ready);
    }
    static void lay_out(auto& bytes, Welcome& value) {
        bytes(value.room_code, value.seat, value.answered, value.protocol, value.page);
    }

    static void lay_out(auto& bytes, Peek& value) { bytes(value.code); }
    static void lay_out(auto& bytes, ClientMessage& value) {
        lay_out_one_of<Hello, OpenRoom, EnterRoom, Act, Say, Ping, Peek>(bytes, value);
    }
    static void lay_out(auto& bytes, Glimpse& value) { bytes(value.settings, value.names); }
    static void lay_out(auto& bytes, ServerMessage& value) {
        lay_out_one_of<Rejected, Welcome, Update, Spoke, Pong, Glimpse>(bytes, value);
    }
};

}  // namespace seedstakes
