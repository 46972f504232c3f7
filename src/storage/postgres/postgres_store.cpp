#include "storage/postgres/postgres_store.hpp"

#include <limits>

#include "storage/postgres/writing.hpp"

namespace parlour::postgres {
namespace {

constexpr auto any_kind = static_cast<RecordKind>(std::numeric_limits<int>::max());

constexpr const char* take_over_sql = R"(
  UPDATE parlour.rooms SET owner = owner + 1 WHERE code = $1
  RETURNING id, owner, pg_notify('parlour', concat_ws(' ', id, owner, code))
)";

constexpr const char* read_room_sql = R"(
  SELECT id, owner, kind, number, value
  FROM parlour.rooms LEFT JOIN LATERAL (
    SELECT * FROM parlour.records WHERE room = rooms.id AND kind <= $2 ORDER BY kind, number
  ) AS records ON true
  WHERE code = $1 ORDER BY kind, number
)";

// Rooms that another process is erasing or writing to just now are passed over.
constexpr const char* erase_unopened_sql = R"(
  DELETE FROM parlour.rooms WHERE id = ANY (ARRAY(
    SELECT id FROM parlour.rooms WHERE opened_at < $1 ORDER BY opened_at LIMIT $2
    FOR UPDATE SKIP LOCKED
  ))
  RETURNING code, parlour.release(rooms)
)";

}  // namespace

Receipts PostgresStore::commit(const Batch& batch) {
  return write_batch(link_.connection(), batch);
}

// The records are read by a second statement, because the first may have waited for the former
// owner's last commit, and would not see it.
std::optional<StoredRoom> PostgresStore::load(const RoomCode& code) {
  const Table taken = run(take_over_sql, {code});
  if (taken.empty()) return std::nullopt;
  const Claim claim{.id = taken.integer(0, 0), .owner = taken.integer(0, 1)};

  std::optional<StoredRoom> room = read_room(code, any_kind);
  if (!room || room->claim.id != claim.id) return std::nullopt;
  // A rival may have taken the room since, and its claim is not ours to use.
  room->claim = claim;
  return room;
}

std::optional<StoredRoom> PostgresStore::peek(const RoomCode& code) {
  return read_room(code, RecordKind::shared);
}

std::optional<RoomCode> PostgresStore::code_for_key(const TokenHash& key) {
  return run("SELECT code FROM parlour.rooms WHERE key = $1", {key}).first_text<RoomCode>();
}

std::vector<std::string> PostgresStore::read_log(std::int64_t room) {
  return run("SELECT entry FROM parlour.log WHERE room = $1 ORDER BY id", {bigint(room)}).texts();
}

std::optional<std::string> PostgresStore::read_picture(std::int64_t room) {
  return run("SELECT bytes FROM parlour.pictures WHERE room = $1", {bigint(room)}).first_text();
}

bool PostgresStore::invite(const RoomCode& code, const TokenHash& hash) {
  return write_invitation(link_.connection(), code, hash);
}

bool PostgresStore::is_invited(std::int64_t room, const TokenHash& hash) {
  const char* sql = "SELECT FROM parlour.invitations WHERE room = $1 AND hash = $2";
  return !run(sql, {bigint(room), hash}).empty();
}

std::vector<RoomCode> PostgresStore::erase_unopened(Time before, std::size_t most) {
  return run(erase_unopened_sql,
             {bigint(before.time_since_epoch().count()), bigint(static_cast<std::int64_t>(most))})
      .texts<RoomCode>();
}

std::int64_t PostgresStore::bytes_used() {
  return run("SELECT coalesce(sum(bytes), 0)::bigint FROM parlour.usage").integer(0, 0);
}

// Rewrites a row that every move rewrites, and waits for the disk as a move does.
void PostgresStore::probe() { run("SELECT parlour.add_usage(0)"); }

void PostgresStore::watch(const OwnershipListener& ownership) {
  listener_.reset();
  if (ownership.on_claimed && ownership.on_news_missed)
    listener_.emplace(link_.address(), ownership);
}

Table PostgresStore::run(const char* sql, std::initializer_list<std::string_view> parameters) {
  return link_.connection().run(sql, parameters);
}

std::optional<StoredRoom> PostgresStore::read_room(const RoomCode& code, RecordKind last_kind) {
  const Table rows = run(read_room_sql, {code, bigint(static_cast<std::int64_t>(last_kind))});
  if (rows.empty()) return std::nullopt;

  StoredRoom room{.claim = {.id = rows.integer(0, 0), .owner = rows.integer(0, 1)}};
  for (int row = 0; row < rows.size() && !rows.is_null(row, 2); ++row) {
    room.records.push_back({.kind = static_cast<RecordKind>(rows.integer(row, 2)),
                            .number = static_cast<int>(rows.integer(row, 3)),
                            .text = rows.text(row, 4)});
  }
  return room;
}

}  // namespace parlour::postgres
