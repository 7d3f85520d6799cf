#include "shared/table/entries.hpp"

#include "shared/table/entries_version_2.hpp"

namespace seedstakes {

std::string encode_entry(const TableEntry& entry) {
    return to_binary<EntriesVersion2>(entry);
}

Result<TableEntry> decode_entry(std::string_view bytes) {
    return from_binary<EntriesVersion2, TableEntry>(bytes);
}

}  // namespace seedstakes
