#include "shared/table/entries.hpp"

#include "shared/protocol/binary.hpp"

namespace seedstakes {

SEEDSTAKES_FIELDS(Dealt, value.rule, value.pins, value.opener)
SEEDSTAKES_FIELDS(Acted, value.seat, value.action, value.result)
SEEDSTAKES_FIELDS(Expired, value.locked)
SEEDSTAKES_FIELDS(Opened, value.settings)
SEEDSTAKES_FIELDS(Seated, value.seat, value.token, value.name)
SEEDSTAKES_FIELDS(Played, value.entry, value.number)

std::string encode_entry(const TableEntry& entry) {
    return to_binary(entry);
}

Result<TableEntry> decode_entry(std::string_view bytes) {
    return from_binary<TableEntry>(bytes);
}

}  // namespace seedstakes
