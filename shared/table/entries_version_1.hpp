// The bytes of a table's entries as release 1.0.0 stores them, which are frozen. Include it only in sources.
#pragma once

#include "shared/protocol/version_1.hpp"
#include "shared/table/entries.hpp"

namespace seedstakes {

struct EntriesVersion1 : Version1 {
    using Version1::lay_out;

    static void lay_out(auto& bytes, Dealt& value) { bytes(value.rule, value.pins, value.opener); }
    static void lay_out(auto& bytes, Acted& value) { bytes(value.seat, value.action, value.result); }
    static void lay_out(auto& bytes, Expired& value) { bytes(value.locked); }
    static void lay_out(auto& bytes, LogEntry& value) { lay_out_one_of<Dealt, Acted, Expired>(bytes, value); }

    static void lay_out(auto& bytes, Opened& value) { bytes(value.settings); }
    static void lay_out(auto& bytes, Seated& value) { bytes(value.seat, value.token, value.name); }
    static void lay_out(auto& bytes, Played& value) { bytes(value.entry, value.number); }
    static void lay_out(auto& bytes, TableEntry& value) { lay_out_one_of<Opened, Seated, Played>(bytes, value); }
};

}  // namespace seedstakes
