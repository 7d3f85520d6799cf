#include "client/storage/unfinished_match.hpp"

#include "client/storage/serialize.hpp"
#include "client/storage/stored_files.hpp"
#include "shared/game/json_file.hpp"
#include "shared/system/environment.hpp"

namespace seedstakes {
namespace fs = std::filesystem;
namespace {

constexpr JsonFormat unfinished_format{"Seedstakes unfinished match", 1};
constexpr std::size_t largest_unfinished = std::size_t{16} * 1024 * 1024;

struct Stored {
    Players computers;
    std::string table_base64;
};

SEEDSTAKES_FIELDS(Stored, SEEDSTAKES_FIELD(computers), SEEDSTAKES_FIELD(table_base64))

Result<Stored> parse_stored(std::string_view bytes) {
    return outline_json(bytes, unfinished_format).and_then([](const JsonOutline& outline) {
        return check_seal(outline).and_then([&] { return from_json<Stored>(outline); });
    });
}

}  // namespace

fs::path unfinished_folder() {
    return data_folder() / "unfinished";
}

UnfinishedMatch::UnfinishedMatch(const fs::path& folder, Players players, std::chrono::system_clock::time_point now)
    : file_(new_dated_file(folder, now)), players_(players) {}

UnfinishedMatch::Search UnfinishedMatch::take_newest(const fs::path& folder) {
    const auto files = dated_files(folder);
    if (!files) return {.problems = {files.error()}};
    Search search;
    for (const fs::path& file : *files) {
        UnfinishedMatch match(file);
        const auto locked = match.lock();
        if ((locked && !*locked) || !is_there(file)) continue;
        const auto loaded = locked ? match.load() : failure_of(locked);
        if (loaded) {
            search.match = std::move(match);
            break;
        }
        search.problems.push_back(loaded.error());
    }
    return search;
}

Result<> UnfinishedMatch::save(const std::string& table_state) {
    table_state_ = table_state;
    const Stored stored{players_, cereal::base64::encode(reinterpret_cast<const unsigned char*>(table_state.data()),
                                                         table_state.size())};
    return make_folder(file_.parent_path()).and_then([&] { return lock(); }).and_then([&](bool locked) -> Result<> {
        if (!locked) return fail("another game holds {}", in_quotes(file_.string()));
        return save_file(file_, to_sealed_json(unfinished_format, stored), Readers::owner);
    });
}

Result<> UnfinishedMatch::discard() {
    if (!lock_) return {};
    std::error_code error;
    fs::remove(file_, error);
    if (error) return fail("cannot remove {}: {}", in_quotes(file_.string()), error.message());
    fs::remove(lock_file_of(file_), error);
    lock_.reset();
    return {};
}

Result<bool> UnfinishedMatch::lock() {
    if (lock_) return true;
    auto taken = FileLock::try_take(lock_file_of(file_));
    if (!taken) return failure_of(taken);
    lock_ = std::move(*taken);
    return lock_.has_value();
}

Result<> UnfinishedMatch::load() {
    return load_file(file_, largest_unfinished, parse_stored).map([&](const Stored& stored) {
        players_ = stored.computers;
        table_state_ = cereal::base64::decode(stored.table_base64);
    });
}

}  // namespace seedstakes
