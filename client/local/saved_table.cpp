#include "client/local/saved_table.hpp"

#include <boost/crc.hpp>

#include <charconv>

#include "shared/protocol/framing.hpp"

namespace seedstakes {
namespace {

constexpr std::string_view heading = "seedstakes table ";
constexpr std::size_t checksum_digits = 8;

std::string checksum(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:08x}", crc.checksum());
}

}  // namespace

SavedTable::SavedTable() : body_(fmt::format("{}{}\n", heading, saved_table_version)) {}

void SavedTable::add(const TableEntry& entry) {
    body_ += framed(encode_entry(entry));
}

std::string SavedTable::bytes() const {
    return body_ + checksum(body_);
}

Result<std::vector<TableEntry>> read_saved_table(std::string_view bytes) {
    const auto line_end = bytes.find('\n');
    if (!bytes.starts_with(heading) || line_end == std::string_view::npos) return fail("it is not a saved match");
    int version = 0;
    std::from_chars(bytes.data() + heading.size(), bytes.data() + line_end, version);
    if (version > saved_table_version) {
        return fail("it was saved by a newer Seedstakes (format {}; this one reads up to {})", version,
                    saved_table_version);
    }
    const std::string_view body = bytes.substr(0, bytes.size() - checksum_digits);
    if (body.size() <= line_end || bytes.substr(body.size()) != checksum(body)) {
        return fail("it is damaged: its checksum is wrong");
    }

    FrameReader frames(largest_server_message);
    frames.feed(body.substr(line_end + 1));
    std::vector<TableEntry> entries;
    while (true) {
        const auto frame = frames.next();
        if (!frame) return fail("it is damaged: {}", frame.error().message);
        if (!*frame) return entries;
        auto entry = decode_entry(**frame);
        if (!entry) return fail("it is damaged: {}", entry.error().message);
        entries.push_back(std::move(*entry));
    }
}

}  // namespace seedstakes
