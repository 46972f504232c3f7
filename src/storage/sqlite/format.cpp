#include "storage/sqlite/format.hpp"

#include <array>

#include "storage/sqlite/files.hpp"
#include "storage/sqlite/gathering_vfs.hpp"
#include "storage/sqlite/scrubbing_vfs.hpp"

namespace parlour::sqlite {
namespace {

// "Prlr", in the file's header.
constexpr std::int64_t application_id = 0x50726c72;

// A file's format is the number of these that it has been through. Add to the end only.
constexpr std::array migrations{R"(
  CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    key TEXT UNIQUE,
    opened_at INTEGER NOT NULL
  );
  CREATE INDEX rooms_by_opening ON rooms (opened_at);
  CREATE TABLE records (
    id INTEGER PRIMARY KEY, -- room << 24 | kind << 21 | number
    value NOT NULL -- JSON; but kind 1, number 1 << 20, is the id of the room's last log entry
  );
  CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    previous INTEGER NOT NULL, -- the same room's entry before this one, or 0
    entry TEXT NOT NULL
  );
  CREATE TABLE pictures (room INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE invitations (room INTEGER, hash TEXT, PRIMARY KEY (room, hash)) WITHOUT ROWID;
  CREATE TABLE probe (id INTEGER PRIMARY KEY, noise BLOB NOT NULL);
)",
                                R"(
  ALTER TABLE rooms ADD group_id INTEGER;
  ALTER TABLE rooms ADD on_desk INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE rooms ADD overdue_since INTEGER; -- in running time
  UPDATE rooms SET on_desk = 1
    WHERE (SELECT value FROM records WHERE id = rooms.id << 24) LIKE '%"kind":"hosted"%';
  DROP INDEX rooms_by_opening;
  CREATE INDEX rooms_by_expiry ON rooms (overdue_since, opened_at);
  CREATE INDEX rooms_by_group ON rooms (group_id, opened_at) WHERE group_id IS NOT NULL;
  CREATE INDEX rooms_on_desk ON rooms (opened_at) WHERE on_desk;

  CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL,
    member INTEGER NOT NULL,
    at INTEGER NOT NULL,
    assignment INTEGER NOT NULL,
    completes INTEGER NOT NULL,
    late INTEGER NOT NULL,
    value TEXT NOT NULL
  );
  CREATE INDEX results_by_group ON results (group_id, at);
  CREATE INDEX results_by_member ON results (group_id, member, at);
  CREATE INDEX results_completing ON results (group_id, assignment, member, late, completes)
    WHERE completes;
  CREATE TABLE tombstones (
    group_id INTEGER, member INTEGER, PRIMARY KEY (group_id, member)
  ) WITHOUT ROWID;
  CREATE TABLE member_seats (
    room INTEGER, member INTEGER, group_id INTEGER NOT NULL, PRIMARY KEY (room, member)
  ) WITHOUT ROWID;
  CREATE INDEX member_seats_by_member ON member_seats (group_id, member);

  CREATE TABLE desk_tokens (hash TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE running_time (millis INTEGER NOT NULL);
  INSERT INTO running_time VALUES (0);
)"};

constexpr auto current_format = std::ssize(migrations);

// Checking every page of a larger file would make start-up grow with the number of rooms.
constexpr std::uintmax_t most_bytes_checked_whole = 4 << 20;

// SQLite would replay an earlier database's WAL over a backup that was put in its place.
void check_wal_belongs(Database& database, const std::filesystem::path& file) {
  if (size_of(wal_of(file)) == 0 || database.journal_on_disk() != Journal::rollback) return;
  throw StoreError(wal_of(file).string() + " belongs to the database that " + file.string() +
                   " replaced; move it away");
}

void check_identity(Database& database, const std::filesystem::path& file) {
  if (database.pragma("application_id") != application_id) {
    throw StoreError(file.string() + " is not a Parlour database");
  }
  const std::int64_t format = database.pragma("user_version");
  if (format < 1) throw damaged(file, "it has no format number");
  if (format > current_format) {
    throw StoreError(file.string() + " has format " + std::to_string(format) +
                     ", from a newer Parlour; this one reads up to format " +
                     std::to_string(current_format));
  }
}

void check_page_count(Database& database, const std::filesystem::path& file) {
  if (database.pragma("page_count") <= most_pages) return;
  throw StoreError(file.string() + " has more than " + std::to_string(most_pages) +
                   " pages; VACUUM it with a larger page_size");
}

void check_soundness(Database& database, const std::filesystem::path& file) {
  const auto bytes =
      static_cast<std::uintmax_t>(database.pragma("page_count") * database.pragma("page_size"));
  // The WAL comes first, because a running server may be moving its pages into the file.
  const std::uintmax_t bytes_in_wal = size_of(wal_of(file));
  if (bytes_in_wal + size_of(file) < bytes) throw damaged(file, "its end is missing");

  if (bytes <= most_bytes_checked_whole) {
    if (database.prepare("PRAGMA quick_check(1)").text() == "ok") return;
    throw damaged(file, "it fails SQLite's quick_check");
  }
  // These walk from the root of each tree that a move needs to its first and last leaves.
  database.execute(R"(
    SELECT min(id) FROM rooms;        SELECT max(id) FROM rooms;
    SELECT min(code) FROM rooms;      SELECT max(code) FROM rooms;
    SELECT min(id) FROM records;      SELECT max(id) FROM records;
    SELECT min(id) FROM log;          SELECT max(id) FROM log;
  )");
}

}  // namespace

void create_database(const std::filesystem::path& file) {
  if (size_of(wal_of(file)) > 0) throw damaged(file, "it is missing, but its WAL is there");
  Draft draft(file);
  {
    Database database(draft.path());
    database.execute("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    database.execute("PRAGMA application_id = " + std::to_string(application_id));
    bring_up_to_date(database);
  }
  draft.publish();
}

Database open_database(const std::filesystem::path& file) {
  // SQLite would take an empty file for a new database, and delete its WAL.
  if (size_of(file) < smallest_page) throw damaged(file, "it is too short to be a database");

  const bool had_wal = is_there(wal_of(file));
  Database database(file);
  database.checkpoint_on_close(!had_wal);
  check_wal_belongs(database, file);
  check_identity(database, file);
  check_page_count(database, file);
  check_soundness(database, file);
  database.checkpoint_on_close(true);

  database.execute(pragmas_for_gathering);
  database.execute("PRAGMA secure_delete = ON");
  database.execute("PRAGMA max_page_count = " + std::to_string(most_pages));
  return database;
}

Database open_beside_store(const std::filesystem::path& file) {
  Database database(file);
  database.checkpoint_on_close(false);
  if (database.journal_on_disk() != Journal::wal) {
    throw StoreError(file.string() + " was replaced while in use; restart the server");
  }
  // Reading the header also opens the WAL, without which a checkpoint would do nothing.
  check_identity(database, file);
  database.execute("PRAGMA synchronous = FULL; PRAGMA query_only = ON");
  return database;
}

bool is_up_to_date(Database& database) { return database.pragma("user_version") == current_format; }

void bring_up_to_date(Database& database) {
  if (is_up_to_date(database)) return;
  begin_up_to_date(database);
  database.execute("COMMIT");
}

void begin_up_to_date(Database& database) {
  database.execute("BEGIN IMMEDIATE");
  for (auto format = database.pragma("user_version"); format < current_format; ++format) {
    database.execute(migrations.at(format));
    database.execute("PRAGMA user_version = " + std::to_string(format + 1));
  }
}

}  // namespace parlour::sqlite
