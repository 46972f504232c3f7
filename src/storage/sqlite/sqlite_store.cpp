#include "storage/sqlite/sqlite_store.hpp"

#include "storage/sqlite/format.hpp"
#include "storage/sqlite/gathering_vfs.hpp"

namespace parlour::sqlite {
namespace {

// A record's key is its room's id followed by a slot, which is a kind followed by a number.
constexpr int slot_bits = 24;
constexpr int number_bits = 21;
constexpr std::int64_t highest_slot = (1 << slot_bits) - 1;

constexpr std::int64_t slot_of(RecordKind kind, int number) {
  return static_cast<std::int64_t>(kind) << number_bits | number;
}

// Past every record's number, and between the two kinds that most moves rewrite.
constexpr std::int64_t last_entry_slot = slot_of(RecordKind::shared, 1 << 20);
constexpr std::int64_t no_entry = 0;

constexpr std::int64_t key_of(std::int64_t room, std::int64_t slot) {
  return room << slot_bits | slot;
}

// Starts a statement with `chain`: the ids of a room's log, given the key of its last-entry slot.
const std::string with_chain = R"(
  WITH RECURSIVE chain (id) AS (
    SELECT value FROM records WHERE id = ?
    UNION SELECT previous FROM log JOIN chain USING (id)
  ) )";

std::int64_t millis_of(Time time) { return time.time_since_epoch().count(); }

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
  if (folder_.is_locked()) has_remains_ = !db_.empty_wal();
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
  return read_room(code, highest_slot);
}

std::optional<StoredRoom> SqliteStore::peek(const RoomCode& code) {
  return read_room(code, last_entry_slot);
}

std::optional<RoomCode> SqliteStore::code_for_key(const TokenHash& key) {
  return find_code_.text<RoomCode>(key);
}

std::vector<std::string> SqliteStore::read_log(std::int64_t room) {
  return db_.prepare(with_chain + "SELECT entry FROM log WHERE id IN chain ORDER BY id")
      .texts(key_of(room, last_entry_slot));
}

std::optional<std::string> SqliteStore::read_picture(std::int64_t room) {
  return get_picture_.text(room);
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

std::vector<RoomCode> SqliteStore::erase_unopened(Time before, std::size_t most) {
  std::vector<RoomCode> codes;
  transact([&] {
    codes = db_.prepare("SELECT code FROM rooms WHERE opened_at < ? ORDER BY opened_at LIMIT ?")
                .texts<RoomCode>(millis_of(before), static_cast<std::int64_t>(most));
    for (const RoomCode& code : codes) erase(find_room_.integer(code).value());
  });
  return codes;
}

std::int64_t SqliteStore::bytes_used() {
  return (db_.pragma("page_count") - db_.pragma("freelist_count")) * db_.pragma("page_size");
}

// A dozen pages are more than a move dirties. SQLite would skip them if they did not change.
void SqliteStore::probe() {
  transact([&] { db_.execute("REPLACE INTO probe VALUES (1, randomblob(12 * 4096))"); });
}

void SqliteStore::for_each_room(
    const std::function<void(RoomWrite, std::vector<TokenHash>)>& take) {
  Statement rooms = db_.prepare("SELECT id, code, key, opened_at FROM rooms ORDER BY id");
  Statement invitations = db_.prepare("SELECT hash FROM invitations WHERE room = ?");
  for (Rows row = rooms.rows(); row.next();) {
    const std::int64_t room = row.integer(0);
    take({.action = RoomWrite::Action::create,
          .code = RoomCode{row.text(1)},
          .key = row.is_null(2) ? std::nullopt : std::optional(TokenHash{row.text(2)}),
          .opened_at = Time(Millis(row.integer(3))),
          .records = read_records(room, highest_slot),
          .log = read_log(room),
          .picture = read_picture(room)},
         invitations.texts<TokenHash>(room));
  }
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
  if (has_remains_) has_remains_ = !db_.empty_wal();
}

std::optional<Claim> SqliteStore::apply(const RoomWrite& write) {
  if (write.action == RoomWrite::Action::create) return create(write);

  const std::int64_t room = write.claim.id;
  const auto last_entry = get_record_.integer(key_of(room, last_entry_slot));
  if (!last_entry) return std::nullopt;

  if (write.action == RoomWrite::Action::erase) {
    erase(room);
  } else {
    if (write.opened_at) mark_opened_.run(millis_of(*write.opened_at), room);
    write_contents(room, *last_entry, write);
  }
  return write.claim;
}

std::optional<Claim> SqliteStore::create(const RoomWrite& write) {
  add_room_.run(write.code, write.key, millis_of(write.opened_at.value()));
  const std::optional<std::int64_t> room = db_.inserted_id();
  if (!room) return std::nullopt;

  put_record_.run(key_of(*room, last_entry_slot), no_entry);
  write_contents(*room, no_entry, write);
  return Claim{.id = *room};
}

void SqliteStore::write_contents(std::int64_t room, std::int64_t last_entry,
                                 const RoomWrite& write) {
  for (const Record& record : write.records) {
    const std::int64_t key = key_of(room, slot_of(record.kind, record.number));
    record.text.empty() ? drop_record_.run(key) : put_record_.run(key, record.text);
  }

  for (const std::string& entry : write.log) {
    add_entry_.run(last_entry, entry);
    last_entry = db_.inserted_id().value();
  }
  if (!write.log.empty()) put_record_.run(key_of(room, last_entry_slot), last_entry);

  if (!write.picture) return;
  write.picture->empty() ? drop_picture_.run(room) : put_picture_.run(room, Blob{*write.picture});
}

void SqliteStore::erase(std::int64_t room) {
  db_.prepare(with_chain + "DELETE FROM log WHERE id IN chain").run(key_of(room, last_entry_slot));
  db_.prepare("DELETE FROM records WHERE id BETWEEN ? AND ?")
      .run(key_of(room, 0), key_of(room, highest_slot));
  db_.prepare("DELETE FROM invitations WHERE room = ?").run(room);
  db_.prepare("DELETE FROM rooms WHERE id = ?").run(room);
  drop_picture_.run(room);
  has_remains_ = true;
}

std::optional<StoredRoom> SqliteStore::read_room(const RoomCode& code, std::int64_t last_slot) {
  files_.check();
  const std::optional<std::int64_t> room = find_room_.integer(code);
  if (!room) return std::nullopt;
  return StoredRoom{.claim = {.id = *room}, .records = read_records(*room, last_slot)};
}

std::vector<Record> SqliteStore::read_records(std::int64_t room, std::int64_t last_slot) {
  std::vector<Record> records;
  for (Rows row = get_records_.rows(key_of(room, 0), key_of(room, last_slot)); row.next();) {
    const std::int64_t slot = row.integer(0) & highest_slot;
    if (slot == last_entry_slot) continue;
    records.push_back({.kind = static_cast<RecordKind>(slot >> number_bits),
                       .number = static_cast<int>(slot % (1 << number_bits)),
                       .text = row.text(1)});
  }
  return records;
}

}  // namespace parlour::sqlite
