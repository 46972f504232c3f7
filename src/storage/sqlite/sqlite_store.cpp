#include "storage/sqlite/sqlite_store.hpp"

#include <algorithm>

#include "storage/sqlite/format.hpp"
#include "storage/sqlite/gathering_vfs.hpp"
#include "storage/sqlite/overdue.hpp"
#include "storage/sqlite/sqlite_reader.hpp"

namespace parlour::sqlite {
namespace {

bool must_leave_no_remains(const RoomWrite& write) {
  const auto erases_document = [](const Record& record) {
    return record.kind == RecordKind::document && record.text.empty();
  };
  return write.replaces_log || !write.members_erased.empty() || !write.members_cleared.empty() ||
         std::ranges::any_of(write.records, erases_document);
}

// With `auto_vacuum`, pages are cut off the file's end without being overwritten first.
void turn_off_auto_vacuum(Database& database) {
  if (database.pragma("auto_vacuum") == 0) return;
  try {
    // Without spilling, the whole database would be held in memory.
    database.execute("PRAGMA cache_spill = ON; PRAGMA auto_vacuum = NONE; VACUUM");
  } catch (const StoreError& error) {
    throw StoreError(std::string("cannot turn auto_vacuum off: ") + error.what());
  }
  database.execute(pragmas_for_gathering);
}

Database open_for_rooms(const DataFolder& folder) {
  Database database = open_database(folder.database());
  if (!folder.is_locked()) {
    if (is_up_to_date(database)) return database;
    throw StoreError(folder.database().string() + " has an older format; serve it once first");
  }
  if (database.prepare("PRAGMA journal_mode = WAL").text() != "wal") {
    throw StoreError(folder.database().string() + " is on a file system that cannot hold a WAL");
  }
  turn_off_auto_vacuum(database);
  // A longer WAL lets a checkpoint write a busy room's page once for many moves.
  database.execute(R"(
    PRAGMA wal_autocheckpoint = 4000;
    PRAGMA journal_size_limit = 33554432;
    PRAGMA cache_size = -4000;
    PRAGMA temp_store = MEMORY;
  )");
  bring_up_to_date(database);
  return database;
}

}  // namespace

SqliteStore::SqliteStore(DataFolder folder)
    : folder_(std::move(folder)), db_(open_for_rooms(folder_)) {
  // The last server may have died between erasing a room and emptying the WAL.
  if (folder_.is_locked()) cleaner_->after_commit(db_, /*has_erased=*/true);
}

Receipts SqliteStore::commit(const Batch& batch) {
  Receipts receipts;
  receipts.reserve(batch.size());
  transact([&] {
    for (const RoomWrite& write : batch) receipts.push_back(apply(write));
  });
  return receipts;
}

std::optional<StoredRoom> SqliteStore::load(const RoomCode& code) {
  std::optional<StoredRoom> room = peek(code, RecordKind::document);
  if (room && is_overdue_.integer(room->claim.id)) loaded_while_overdue_.insert(room->claim.id);
  return room;
}

std::optional<StoredRoom> SqliteStore::peek(const RoomCode& code, RecordKind last) {
  files_.check();
  const std::optional<std::int64_t> room = find_room_.integer(code);
  if (!room) return std::nullopt;
  return StoredRoom{.claim = {.id = *room}, .records = contents_.records(*room, last)};
}

std::optional<RoomCode> SqliteStore::code_for_key(const TokenHash& key) {
  return find_code_.text<RoomCode>(key);
}

std::vector<std::string> SqliteStore::read_log(std::int64_t room) { return contents_.log(room); }

std::optional<std::string> SqliteStore::read_picture(std::int64_t room) {
  return contents_.picture(room);
}

bool SqliteStore::invite(const RoomCode& code, const TokenHash& hash) {
  std::optional<std::int64_t> room;
  transact([&] {
    room = find_room_.integer(code);
    if (room) db_.prepare("REPLACE INTO invitations VALUES (?, ?)").run(*room, hash);
  });
  return room.has_value();
}

bool SqliteStore::is_invited(std::int64_t room, const TokenHash& hash) {
  return find_invitation_.integer(room, hash).has_value();
}

std::unique_ptr<ResultsReader> SqliteStore::open_reader() {
  return std::make_unique<SqliteReader>(folder_.database(), cleaner_);
}

// Closing the connection ends its transaction.
void SqliteStore::read_snapshot(std::int64_t room, const UseSnapshot& use) {
  cleaner_->give_way();
  Database database = open_beside_store(folder_.database());
  database.execute("PRAGMA cache_size = -500; PRAGMA temp_store = MEMORY; BEGIN");
  RoomContents contents{database};
  use(contents.records(room), {[&](const auto& take) { contents.for_each_entry(room, take); }});
}

std::vector<RoomCode> SqliteStore::rooms_to_sweep(std::size_t most) {
  return groups_.rooms_to_sweep(most);
}

void SqliteStore::add_desk_token(const TokenHash& hash, bool ends_earlier) {
  transact([&] {
    if (ends_earlier) db_.execute("DELETE FROM desk_tokens");
    db_.prepare("REPLACE INTO desk_tokens VALUES (?)").run(hash);
  });
}

bool SqliteStore::is_desk_token(const TokenHash& hash) {
  return db_.prepare("SELECT 1 FROM desk_tokens WHERE hash = ?").integer(hash).has_value();
}

std::vector<ListedRoom> SqliteStore::list_hosted(std::optional<ListCursor> after,
                                                 std::size_t most) {
  const ListCursor last = after.value_or(ListCursor{.opened_at = Time::max()});
  Statement page = db_.prepare(R"(
    SELECT id, code, opened_at FROM rooms WHERE on_desk AND (opened_at, id) < (?, ?)
    ORDER BY opened_at DESC, id DESC LIMIT ?
  )");
  std::vector<ListedRoom> rooms;
  for (Rows row = page.rows(last.opened_at, last.id, static_cast<std::int64_t>(most));
       row.next();) {
    const std::int64_t room = row.integer(0);
    rooms.push_back({RoomCode{row.text(1)}, row.time(2),
                     StoredRoom{{.id = room}, contents_.records(room, RecordKind::shared)}});
  }
  return rooms;
}

ExpiryReport SqliteStore::expire(const ExpiryStep& step) {
  OverdueRooms overdue;
  transact([&] {
    overdue = note_overdue(db_, step, loaded_while_overdue_);
    for (const RoomCode& code : overdue.to_erase) erase(find_room_.integer(code).value());
  });
  loaded_while_overdue_.clear();
  return {overdue.running_time, std::move(overdue.to_erase), is_any_overdue(db_)};
}

std::int64_t SqliteStore::bytes_used() {
  return (db_.pragma("page_count") - db_.pragma("freelist_count")) * db_.pragma("page_size");
}

// A dozen pages are more than a move dirties. SQLite would skip them if they did not change.
void SqliteStore::probe() {
  transact([&] { db_.execute("REPLACE INTO probe VALUES (1, randomblob(12 * 4096))"); });
}

void SqliteStore::transact(const std::function<void()>& work) {
  files_.check();
  begin_.run();
  try {
    work();
    commit_.run();
  } catch (...) {
    db_.roll_back();
    throw;
  }
  cleaner_->after_commit(db_, std::exchange(has_erased_, false));
}

std::optional<Claim> SqliteStore::apply(const RoomWrite& write) {
  const bool creates = write.action == RoomWrite::Action::create;
  const std::optional<std::int64_t> room = creates ? create(write) : write.claim.id;
  if (!room || !contents_.write(*room, write)) return std::nullopt;

  if (write.opened_at && !creates) mark_opened_.run(*write.opened_at, *room);
  if (write.ends_invitations) end_invitations(*room);
  groups_.write(*room, write);
  if (write.action == RoomWrite::Action::erase) erase(*room);
  has_erased_ = has_erased_ || must_leave_no_remains(write);
  return creates ? Claim{.id = *room} : write.claim;
}

std::optional<std::int64_t> SqliteStore::create(const RoomWrite& write) {
  if (write.group && !exists_.integer(*write.group)) return std::nullopt;
  add_room_.run(write.code, write.key, write.opened_at.value(), write.group, is_for_desk(write));
  const std::optional<std::int64_t> room = db_.inserted_id();
  if (room) contents_.create(*room);
  return room;
}

void SqliteStore::erase(std::int64_t room) {
  const char* find_parts = "SELECT id FROM rooms WHERE group_id = ?";
  for (const std::int64_t part : db_.prepare(find_parts).integers<std::int64_t>(room)) erase(part);
  contents_.erase(room);
  groups_.erase(room);
  end_invitations(room);
  db_.prepare("DELETE FROM rooms WHERE id = ?").run(room);
  has_erased_ = true;
}

void SqliteStore::end_invitations(std::int64_t room) {
  db_.prepare("DELETE FROM invitations WHERE room = ?").run(room);
}

}  // namespace parlour::sqlite
