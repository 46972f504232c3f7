#include "storage/postgres/writing.hpp"

#include <algorithm>

namespace parlour::postgres {
namespace {

// Both statements give the place in the batch, counted from 1, and the claim of each write that
// stands. This one takes no lock and writes nothing, so it does not wait for the disk.
constexpr const char* check_claims_sql = R"(
  SELECT place, id, owner
  FROM unnest($1::bigint[], $2::bigint[]) WITH ORDINALITY AS claim (id, owner, place)
  WHERE owner = (SELECT owner FROM parlour.rooms WHERE id = claim.id)
)";

// `held` locks each room's row and checks its owner. A load changes that row, so it comes wholly
// before this commit, which then leaves the room out, or wholly after it.
constexpr const char* write_batch_sql = R"(
  WITH writes AS (
    SELECT place, action, code, owner, key, opened_at, picture,
           CASE action WHEN 'create' THEN nextval('parlour.rooms_id_seq') ELSE id END AS id
    FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::text[], $6::bigint[],
                $7::bytea[])
      WITH ORDINALITY AS write (id, owner, action, code, key, opened_at, picture, place)
  ), checked AS (
    SELECT place, id, owner FROM writes
    WHERE action = 'check' AND owner = (SELECT owner FROM parlour.rooms WHERE id = writes.id)
  ), held AS (
    SELECT writes.* FROM writes, LATERAL (
      SELECT FROM parlour.rooms WHERE id = writes.id AND owner = writes.owner FOR NO KEY UPDATE
    ) AS locked
    WHERE action IN ('update', 'erase')
  ), created AS (
    INSERT INTO parlour.rooms (id, code, key, opened_at)
    SELECT id, code, key, opened_at FROM writes WHERE action = 'create' ORDER BY place
    ON CONFLICT DO NOTHING RETURNING id, owner
  ), opened AS (
    UPDATE parlour.rooms SET opened_at = held.opened_at FROM held
    WHERE rooms.id = held.id AND action = 'update' AND held.opened_at IS NOT NULL
  ), erased AS (
    DELETE FROM parlour.rooms USING held WHERE rooms.id = held.id AND action = 'erase'
    RETURNING place, held.id, held.owner, parlour.release(rooms)
  ), kept AS (
    SELECT place, id AS room, owner, picture FROM held WHERE action = 'update'
    UNION ALL SELECT place, id, created.owner, picture FROM created JOIN writes USING (id)
  ), new_records AS (
    SELECT room, kind, number, value
    FROM unnest($8::bigint[], $9::bigint[], $10::bigint[], $11::text[])
      AS record (place, kind, number, value)
    JOIN kept USING (place)
  ), put_records AS (
    INSERT INTO parlour.records SELECT * FROM new_records WHERE value <> ''
    ON CONFLICT (room, kind, number) DO UPDATE SET value = excluded.value
  ), dropped_records AS (
    DELETE FROM parlour.records USING new_records AS gone
    WHERE (records.room, records.kind, records.number) = (gone.room, gone.kind, gone.number)
      AND gone.value = ''
  ), logged AS (
    INSERT INTO parlour.log (room, entry)
    SELECT room, entry
    FROM unnest($12::bigint[], $13::text[]) WITH ORDINALITY AS line (place, entry, position)
    JOIN kept USING (place) ORDER BY position
    RETURNING octet_length(entry) AS length
  ), put_pictures AS (
    INSERT INTO parlour.pictures SELECT room, picture FROM kept WHERE picture <> ''
    ON CONFLICT (room) DO UPDATE SET bytes = excluded.bytes
  ), dropped_pictures AS (
    DELETE FROM parlour.pictures USING kept WHERE pictures.room = kept.room AND picture = ''
  ), lengths (before, after) AS MATERIALIZED (
    SELECT (SELECT octet_length(value) FROM parlour.records
            WHERE (room, kind, number) = (fresh.room, fresh.kind, fresh.number)),
           octet_length(value)
    FROM new_records AS fresh
    UNION ALL SELECT (SELECT octet_length(bytes) FROM parlour.pictures WHERE room = kept.room),
                     octet_length(picture)
    FROM kept WHERE picture IS NOT NULL
    UNION ALL SELECT 0, length FROM logged
  ), counted AS MATERIALIZED (
    SELECT parlour.add_usage(sum(parlour.weight(after) - parlour.weight(before))) FROM lengths
  )
  SELECT place, room, owner FROM kept, counted
  UNION ALL SELECT place, id, owner FROM erased
  UNION ALL SELECT place, id, owner FROM checked
)";

bool only_checks(const RoomWrite& write) {
  return write.action == RoomWrite::Action::update && write.records.empty() && write.log.empty() &&
         !write.opened_at && !write.picture;
}

std::string_view action_of(const RoomWrite& write) {
  if (write.action == RoomWrite::Action::create) return "create";
  if (write.action == RoomWrite::Action::erase) return "erase";
  return only_checks(write) ? "check" : "update";
}

// A batch turned on its side: one array for each column of the statements above.
class Columns {
 public:
  explicit Columns(const Batch& batch) {
    std::int64_t place = 0;
    for (const RoomWrite& write : batch) {
      add_room(write);
      add_contents(++place, write);
    }
  }

  Table check(Connection& connection) const {
    return connection.run(check_claims_sql, {ids_, owners_});
  }

  Table write(Connection& connection) const {
    return connection.run(write_batch_sql,
                          {ids_, owners_, actions_, codes_, keys_, openings_, pictures_,
                           record_places_, kinds_, numbers_, values_, entry_places_, entries_});
  }

 private:
  void add_room(const RoomWrite& write) {
    ids_.add(write.claim.id);
    owners_.add(write.claim.owner);
    actions_.add(action_of(write));
    codes_.add(write.code);
    keys_.add_if_any(write.key);
    write.opened_at ? openings_.add(write.opened_at->time_since_epoch().count())
                    : openings_.add_null();
    pictures_.add_if_any(write.picture);
  }

  void add_contents(std::int64_t place, const RoomWrite& write) {
    for (const Record& record : write.records) {
      record_places_.add(place);
      kinds_.add(static_cast<std::int64_t>(record.kind));
      numbers_.add(record.number);
      values_.add(record.text);
    }
    for (const std::string& entry : write.log) {
      entry_places_.add(place);
      entries_.add(entry);
    }
  }

  Array ids_{Array::Of::bigint};
  Array owners_{Array::Of::bigint};
  Array actions_{Array::Of::text};
  Array codes_{Array::Of::text};
  Array keys_{Array::Of::text};
  Array openings_{Array::Of::bigint};
  Array pictures_{Array::Of::bytea};

  Array record_places_{Array::Of::bigint};
  Array kinds_{Array::Of::bigint};
  Array numbers_{Array::Of::bigint};
  Array values_{Array::Of::text};

  Array entry_places_{Array::Of::bigint};
  Array entries_{Array::Of::text};
};

}  // namespace

Receipts write_batch(Connection& connection, const Batch& batch) {
  const Columns columns(batch);
  const Table standing = std::ranges::all_of(batch, only_checks) ? columns.check(connection)
                                                                 : columns.write(connection);
  Receipts receipts(batch.size());
  for (int row = 0; row < standing.size(); ++row) {
    receipts.at(standing.integer(row, 0) - 1) =
        Claim{.id = standing.integer(row, 1), .owner = standing.integer(row, 2)};
  }
  return receipts;
}

bool write_invitation(Connection& connection, const RoomCode& code, const TokenHash& hash) {
  const char* sql = R"(
    WITH room AS (SELECT id FROM parlour.rooms WHERE code = $1 FOR KEY SHARE),
    invited AS (INSERT INTO parlour.invitations SELECT id, $2 FROM room ON CONFLICT DO NOTHING)
    SELECT FROM room
  )";
  return !connection.run(sql, {code, hash}).empty();
}

}  // namespace parlour::postgres
