#include "storage/postgres/postgres_store.hpp"

#include "storage/postgres/overdue.hpp"
#include "storage/postgres/postgres_reader.hpp"
#include "storage/postgres/writing.hpp"

namespace parlour::postgres {
namespace {

constexpr const char* take_over_sql = R"(
  UPDATE parlour.rooms SET owner = owner + 1, overdue_since = NULL WHERE code = $1
  RETURNING id, owner, pg_notify('parlour', concat_ws(' ', id, owner, code))
)";

constexpr const char* read_room_sql = R"(
  SELECT id, owner, kind, number, value
  FROM parlour.rooms LEFT JOIN LATERAL (
    SELECT * FROM parlour.records WHERE room = rooms.id AND kind <= $2 ORDER BY kind, number
  ) AS records ON true
  WHERE code = $1 ORDER BY kind, number
)";

constexpr const char* list_hosted_sql = R"(
  SELECT id, owner, kind, number, value, code, opened_at
  FROM (
    SELECT * FROM parlour.rooms WHERE on_desk AND (opened_at, id) < ($1, $3)
    ORDER BY opened_at DESC, id DESC LIMIT $4
  ) AS rooms LEFT JOIN LATERAL (
    SELECT * FROM parlour.records WHERE room = rooms.id AND kind <= $2 ORDER BY kind, number
  ) AS records ON true
  ORDER BY opened_at DESC, id DESC, kind, number
)";

// OFFSET makes PostgreSQL start from the tombstones, which are few.
constexpr const char* rooms_to_sweep_sql = R"(
  SELECT code FROM parlour.rooms WHERE id = ANY (ARRAY(
    SELECT DISTINCT room FROM parlour.tombstones, LATERAL (
      SELECT room FROM parlour.member_seats
      WHERE (group_id, member) = (tombstones.group_id, tombstones.member) OFFSET 0
    ) AS seats
    ORDER BY room LIMIT $1
  ))
  ORDER BY id
)";

// Reads the room whose records start at `row`, and moves `row` past them.
StoredRoom take_room(const Table& rows, int& row) {
  StoredRoom room{.claim = {.id = rows.integer(row, 0), .owner = rows.integer(row, 1)}};
  for (; row < rows.size() && rows.integer(row, 0) == room.claim.id; ++row) {
    if (!rows.is_null(row, 2)) room.records.push_back(record_at(rows, row, 2));
  }
  return room;
}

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

  std::optional<StoredRoom> room = peek(code, RecordKind::document);
  if (!room || room->claim.id != claim.id) return std::nullopt;
  // A rival may have taken the room since, and its claim is not ours to use.
  room->claim = claim;
  return room;
}

std::optional<StoredRoom> PostgresStore::peek(const RoomCode& code, RecordKind last) {
  const Table rows = run(read_room_sql, {code, bigint(static_cast<std::int64_t>(last))});
  int row = 0;
  return rows.empty() ? std::nullopt : std::optional(take_room(rows, row));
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

std::unique_ptr<ResultsReader> PostgresStore::open_reader() {
  return std::make_unique<PostgresReader>(link_.address());
}

void PostgresStore::read_snapshot(std::int64_t room, const UseSnapshot& use) {
  postgres::read_snapshot(link_.address(), room, use);
}

std::vector<RoomCode> PostgresStore::rooms_to_sweep(std::size_t most) {
  return run(rooms_to_sweep_sql, {bigint(static_cast<std::int64_t>(most))}).texts<RoomCode>();
}

void PostgresStore::add_desk_token(const TokenHash& hash, bool ends_earlier) {
  write_desk_token(link_.connection(), hash, ends_earlier);
}

bool PostgresStore::is_desk_token(const TokenHash& hash) {
  return !run("SELECT FROM parlour.desk_tokens WHERE hash = $1", {hash}).empty();
}

std::vector<ListedRoom> PostgresStore::list_hosted(std::optional<ListCursor> after,
                                                   std::size_t most) {
  const ListCursor last = after.value_or(ListCursor{.opened_at = Time::max()});
  const Table rows =
      run(list_hosted_sql,
          {bigint(last.opened_at), bigint(static_cast<std::int64_t>(RecordKind::shared)),
           bigint(last.id), bigint(static_cast<std::int64_t>(most))});
  std::vector<ListedRoom> rooms;
  for (int row = 0; row < rows.size();) {
    ListedRoom room{.code = RoomCode{rows.text(row, 5)}, .opened_at = rows.time(row, 6)};
    room.stored = take_room(rows, row);
    rooms.push_back(std::move(room));
  }
  return rooms;
}

ExpiryReport PostgresStore::expire(const ExpiryStep& step) {
  return expire_overdue(link_.connection(), step);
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

}  // namespace parlour::postgres
