// The bytes of a table's entries in version 2. It only adds choices and kinds, so it reads version 1's entries as they
// are. Include it only in sources.
#pragma once

#include "shared/table/entries_version_1.hpp"

namespace seedstakes {

struct EntriesVersion2 : EntriesVersion1 {
    using EntriesVersion1::lay_out;

    static void lay_out(auto& bytes, Mode& value) {
        lay_out_choice(bytes, value, {Mode::wager, Mode::classic, Mode::derby});
    }
    static void lay_out(auto& bytes, Reply& value) {
        lay_out_choice(bytes, value, {Reply::pass, Reply::doubled, Reply::take, Reply::drop});
    }

    static void lay_out(auto& bytes, Cell& value) { bytes(value.x, value.y); }
    static void lay_out(auto& bytes, Decide& value) { bytes(value.reply); }
    static void lay_out(auto& bytes, Action& value) {
        lay_out_one_of<BeginDrawing, Trial, LockIn, Check, Call, RaiseTo, Fold, FinishWatching, Resign, Claim, Rematch,
                       Decide>(bytes, value);
    }
    static void lay_out(auto& bytes, Sparked& value) { bytes(value.cells); }
    static void lay_out(auto& bytes, LogEntry& value) { lay_out_one_of<Dealt, Acted, Expired, Sparked>(bytes, value); }
};

}  // namespace seedstakes
