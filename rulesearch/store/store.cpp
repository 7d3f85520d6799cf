#include "rulesearch/store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>
#include <stdexcept>

#include "rulesearch/store/search_schema.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/database/damage.hpp"
#include "shared/system/draft_file.hpp"
#include "shared/system/files.hpp"

namespace seedstakes::rulesearch {
namespace fs = std::filesystem;
namespace {

constexpr int busy_milliseconds = 120'000;
constexpr const char* database_name = "search.sqlite";

template <typename Value>
Value or_throw(Result<Value> result) {
    if (!result) throw damaged(result.error().message);
    return std::move(*result);
}

template <typename Value>
std::optional<Value> unless_null(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(static_cast<Value>(column));
}

template <typename... Values>
void insert(SQLite::Statement& statement, const Values&... values) {
    int index = 0;
    const auto bind = [&]<typename Value>(const Value& value) {
        ++index;
        if constexpr (requires { value.has_value(); }) {
            value ? statement.bind(index, *value) : statement.bind(index);
        } else {
            statement.bind(index, value);
        }
    };
    (bind(values), ...);
    statement.exec();
    statement.reset();
}

Settings read_settings(const SQLite::Database& database) {
    Flags flags;
    for (SQLite::Statement row(database, "SELECT flag, value FROM settings"); row.executeStep();) {
        flags[row.getColumn(0).getString()] = row.getColumn(1).getString();
    }
    std::vector<Seed> seeds;
    for (SQLite::Statement row(database, "SELECT bits FROM file_seeds ORDER BY rowid"); row.executeStep();) {
        seeds.emplace_back(row.getColumn(0).getInt64());
    }
    return or_throw(parse_settings(flags, std::move(seeds)));
}

Finding finding_from(const SQLite::Statement& row) {
    return {.rule = row.getColumn(0).getString(),
            .code = unless_null<int>(row.getColumn(1)),
            .score = or_throw(parse_score_kind(row.getColumn(2).getText())),
            .origin = row.getColumn(3).getInt64(),
            .measures = {.seeds = row.getColumn(4).getInt(),
                         .fairness = row.getColumn(5).getDouble(),
                         .draws = row.getColumn(6).getDouble(),
                         .settles = row.getColumn(7).getInt(),
                         .euclidean = unless_null<double>(row.getColumn(8)),
                         .cosine = unless_null<double>(row.getColumn(9)),
                         .correlation = unless_null<double>(row.getColumn(10))}};
}

// SQLite keeps no checksums, and anyone can edit the file.
void check(const Finding& finding, const Settings& settings) {
    const bool listed = settings.space != SpaceKind::isotropic;
    if (finding.origin < 0 || (listed && finding.origin >= size_of(settings.space)) || !parse_notation(finding.rule) ||
        std::ranges::count(settings.scores, finding.score) == 0 || finding.measures.settles < 2) {
        throw Damage(fmt::format("its row for {} is damaged", in_quotes(finding.rule)));
    }
}

SearchResults read_results(SQLite::Database& database) {
    SQLite::Statement totals(database, "SELECT rules_tried, seconds FROM totals");
    if (!totals.executeStep()) throw damaged("it has no totals");
    SearchResults results{.rules_tried = totals.getColumn(0).getInt64(),
                          .time = Seconds(totals.getColumn(1).getDouble())};
    results.findings.reserve(database.execAndGet("SELECT count(*) FROM findings").getInt64());
    for (SQLite::Statement row(database, "SELECT * FROM findings"); row.executeStep();) {
        results.findings.push_back(finding_from(row));
    }
    for (SQLite::Statement row(database, "SELECT score, count FROM climbs"); row.executeStep();) {
        results.climbs[or_throw(parse_score_kind(row.getColumn(0).getText()))] = row.getColumn(1).getInt64();
    }
    return results;
}

StoredSearch read_all(SQLite::Database& database) {
    const SQLite::Transaction snapshot(database);
    StoredSearch search{read_settings(database), read_results(database)};
    for (const Finding& finding : search.results.findings) check(finding, search.settings);
    return search;
}

void write_settings(SQLite::Database& database, const Settings& settings) {
    SQLite::Statement setting(database, "INSERT INTO settings VALUES (?, ?)");
    for (const auto& [flag, value] : to_flags(settings)) insert(setting, flag, value);
    SQLite::Statement file_seed(database, "INSERT INTO file_seeds VALUES (?)");
    for (const Seed seed : settings.file_seeds) insert(file_seed, static_cast<std::int64_t>(seed.bits()));
}

void write_results(SQLite::Database& database, const SearchResults& results) {
    SQLite::Statement finding(database, "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [rule, code, score, origin, measures] : results.findings) {
        insert(finding, rule, code, std::string(to_keyword(score)), origin, measures.seeds, measures.fairness,
               measures.draws, measures.settles, measures.euclidean, measures.cosine, measures.correlation);
    }
    SQLite::Statement climbs(
        database, "INSERT INTO climbs VALUES (?, ?) ON CONFLICT (score) DO UPDATE SET count = count + excluded.count");
    for (const auto& [score, count] : results.climbs) insert(climbs, std::string(to_keyword(score)), count);
    SQLite::Statement totals(database, "UPDATE totals SET rules_tried = rules_tried + ?, seconds = seconds + ?");
    insert(totals, results.rules_tried, results.time.count());
}

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& folder, const std::exception& error) {
    return fail("cannot {} {}: {}{}", verb, in_quotes((folder / database_name).string()), cause_of(error),
                is_damage(error) ? ". Put back a copy of it, or search again with another --out" : "");
}

// Writable where it can be, so that a write which a crash cut short is rolled back. An absolute path is never taken for
// one of SQLite's "file:" addresses.
SQLite::Database open_search(const fs::path& folder) {
    const fs::path file = fs::absolute(folder / database_name);
    check_not_emptied(file);
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE, busy_milliseconds);
    {
        const SQLite::Transaction snapshot(database);
        if (format_of(database, search_schema()) == 0) throw damaged("it holds no tables");
        check_integrity(database);
        check_tables(database, search_schema());
    }
    return database;
}

// It appears whole or not at all, so an empty search.sqlite is never a new one.
void create_search(const fs::path& folder, const Settings& settings, const SearchResults& results) {
    const DraftFile draft(folder / database_name, Readers::anyone);
    {
        SQLite::Database database(draft.path().string(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
        migrate(database, search_schema());
        SQLite::Transaction transaction(database);
        write_settings(database, settings);
        write_results(database, results);
        transaction.commit();
    }
    // SQLite would roll a deleted search's journal back into this one.
    fs::remove((folder / database_name).concat("-journal"));
    draft.put_in_place();
}

}  // namespace

Result<StoredSearch> read_search(const fs::path& folder) try {
    if (!is_there(folder / database_name)) {
        return fail("{} {}", in_quotes(folder.string()), is_there(folder) ? "holds no search" : "does not exist");
    }
    SQLite::Database database = open_search(folder);
    auto migrated = migrated_copy(database, search_schema());
    return read_all(migrated ? *migrated : database);
} catch (const std::runtime_error& error) {
    return cannot("read", folder, error);
}

Store::Store(fs::path folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {
    if (!is_there(folder_ / database_name)) return;
    database_ = std::make_unique<SQLite::Database>(open_search(folder_));
    migrate(*database_, search_schema());
}

Store::Store(Store&&) noexcept = default;
Store::~Store() = default;

Result<Store> Store::open(const fs::path& folder) try {
    if (const auto made = make_folder(folder); !made) return failure_of(made);
    for (const std::string_view name : {ranking_file_name, report_file_name}) {
        if (is_there(folder / name) && !is_there(folder / database_name)) {
            return fail("{} holds a {} but no search to resume: choose another --out", in_quotes(folder.string()),
                        name);
        }
    }
    auto lock = FileLock::try_take(folder / "search.lock");
    if (!lock) return failure_of(lock);
    if (!*lock) return fail("{} is in use by another search", in_quotes(folder.string()));
    return Store(folder, std::move(**lock));
} catch (const std::runtime_error& error) {
    return cannot("open", folder, error);
}

Result<std::optional<StoredSearch>> Store::read() const try {
    if (!database_) return std::nullopt;
    return read_all(*database_);
} catch (const std::runtime_error& error) {
    return cannot("read", folder_, error);
}

Result<> Store::save(const Settings& settings, const SearchResults& results) try {
    if (!database_) {
        create_search(folder_, settings, results);
        database_ = std::make_unique<SQLite::Database>(open_search(folder_));
        return {};
    }
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    if (format_of(*database_, search_schema()) == 0) throw damaged("it has been emptied");
    write_results(*database_, results);
    transaction.commit();
    return {};
} catch (const std::runtime_error& error) {
    return cannot("write", folder_, error);
}

}  // namespace seedstakes::rulesearch
