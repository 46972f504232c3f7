#include "storage/postgres/write_statements.hpp"

#include <string>

// The two that write are put together from these parts, each of which leaves a bracket open.
namespace parlour::postgres {
namespace {

// The groups' locks come before any other. `held` then locks each room's row and checks its owner.
// A load changes that row, so it comes wholly before this commit, which then leaves the room out,
// or wholly after it.
constexpr const char* hold_rooms = R"(
  WITH writes AS (
    SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::bytea[])
      WITH ORDINALITY AS write (id, owner, action, opened_at, picture, place)
    WHERE (SELECT cardinality($12::bigint[]) = 0 OR parlour.lock_groups($12, $13::bigint[]))
  ), checked AS (
    SELECT place, id, owner FROM writes
    WHERE action = 'check' AND owner = (SELECT owner FROM parlour.rooms WHERE id = writes.id)
  ), held AS (
    SELECT writes.* FROM writes, LATERAL (
      SELECT FROM parlour.rooms WHERE id = writes.id AND owner = writes.owner FOR NO KEY UPDATE
    ) AS locked
    WHERE action IN ('update', 'erase')
)";

constexpr const char* keep_held_rooms = R"(
  ), kept AS (
    SELECT place, id AS room, owner, opened_at, picture FROM held
)";

// A room whose group is erased in this batch is left out, and goes with its group.
constexpr const char* create_and_erase_rooms = R"(
  ), allowed AS (
    SELECT *, nullif(($14::bigint[])[place], 0) AS group_id
    FROM (SELECT * FROM held UNION ALL SELECT * FROM writes WHERE action = 'create') AS candidates
    WHERE ($14::bigint[])[place] NOT IN (SELECT id FROM held WHERE action = 'erase')
  ), new_rooms AS MATERIALIZED (
    SELECT place, nextval('parlour.rooms_id_seq') AS id, opened_at, picture, group_id FROM allowed
    WHERE action = 'create'
      AND (group_id IS NULL OR
           (SELECT true FROM parlour.rooms WHERE id = allowed.group_id FOR KEY SHARE))
    ORDER BY place
  ), created AS (
    INSERT INTO parlour.rooms (id, code, key, on_desk, opened_at, group_id)
    SELECT id, ($15::text[])[place], ($16::text[])[place], ($17::bigint[])[place] = 1, opened_at,
           group_id
    FROM new_rooms ORDER BY place
    ON CONFLICT DO NOTHING RETURNING id, owner
  ), standing AS (
    SELECT place, id AS room, owner, action, opened_at, picture, group_id
    FROM allowed WHERE action <> 'create'
    UNION ALL SELECT place, id, owner, 'create', NULL, picture, group_id
    FROM created JOIN new_rooms USING (id)
  ), erased AS (
    DELETE FROM parlour.rooms
    WHERE id = ANY (ARRAY(SELECT room FROM standing WHERE action = 'erase'))
    RETURNING parlour.release(rooms)
  ), kept AS (
    SELECT * FROM standing WHERE action <> 'erase'
)";

constexpr const char* write_contents = R"(
  ), opened AS (
    UPDATE parlour.rooms
    SET opened_at = greatest(rooms.opened_at, kept.opened_at), overdue_since = NULL
    FROM kept WHERE rooms.id = kept.room AND kept.opened_at IS NOT NULL
  ), new_records AS (
    SELECT room, kind, number, value
    FROM unnest($6::bigint[], $7::bigint[], $8::bigint[], $9::text[])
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
    FROM unnest($10::bigint[], $11::text[]) WITH ORDINALITY AS line (place, entry, position)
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
)";

// No part of a statement sees another's changes, so `cut_logs` spares the entries just `logged`.
constexpr const char* write_marks_and_results = R"(
  ), marks AS (
    SELECT mark, member, room, group_id
    FROM unnest($18::bigint[], $19::text[], $20::bigint[]) AS mark (place, mark, member)
    JOIN standing USING (place) WHERE action <> 'erase' OR mark = 'cleared'
  ), cut_logs AS (
    DELETE FROM parlour.log WHERE room = ANY (ARRAY(SELECT room FROM marks WHERE mark = 'new log'))
    RETURNING octet_length(entry) AS length
  ), uninvited AS (
    DELETE FROM parlour.invitations
    WHERE room = ANY (ARRAY(SELECT room FROM marks WHERE mark = 'uninvited'))
  ), seated AS (
    INSERT INTO parlour.member_seats SELECT room, member, group_id FROM marks WHERE mark = 'seated'
    ON CONFLICT DO NOTHING
  ), unseated AS (
    DELETE FROM parlour.member_seats
    WHERE room = ANY (ARRAY(SELECT room FROM marks WHERE mark = 'cleared'))
      AND (room, member) IN (SELECT room, member FROM marks WHERE mark = 'cleared')
  ), buried AS (
    INSERT INTO parlour.tombstones SELECT room, member FROM marks WHERE mark = 'erased'
    ON CONFLICT DO NOTHING
  ), forgotten (group_id, member) AS (
    SELECT room, member FROM marks WHERE mark = 'erased'
    UNION SELECT group_id, member FROM marks WHERE mark = 'cleared'
  ), recorded AS (
    INSERT INTO parlour.results (group_id, member, at, assignment, completes, late, value)
    SELECT group_id, member, at, assignment, completes = 1, late = 1, value
    FROM unnest($21::bigint[], $22::bigint[], $23::bigint[], $24::bigint[], $25::bigint[],
                $26::bigint[], $27::text[])
      WITH ORDINALITY AS result (place, member, at, assignment, completes, late, value, position)
    JOIN standing USING (place)
    WHERE (group_id, member) NOT IN (SELECT * FROM forgotten)
      AND NOT parlour.has_tombstone(group_id, member)
    ORDER BY position
    RETURNING octet_length(value) AS length
  ), also_counted AS MATERIALIZED (
    SELECT parlour.add_usage(sum(growth)) FROM (
      SELECT parlour.weight(length) FROM recorded
      UNION ALL SELECT -parlour.weight(length) FROM cut_logs
      UNION ALL SELECT -parlour.drop_results(group_id, member) FROM forgotten
    ) AS changes (growth)
)";

}  // namespace

const char* check_claims_sql() {
  return R"(
    SELECT place, id, owner
    FROM unnest($1::bigint[], $2::bigint[]) WITH ORDINALITY AS claim (id, owner, place)
    WHERE owner = (SELECT owner FROM parlour.rooms WHERE id = claim.id)
  )";
}

const char* write_moves_sql() {
  static const std::string sql = std::string(hold_rooms) + keep_held_rooms + write_contents + R"(
    )
    SELECT place, room, owner FROM kept, counted UNION ALL SELECT * FROM checked
  )";
  return sql.c_str();
}

const char* write_anything_sql() {
  static const std::string sql = std::string(hold_rooms) + create_and_erase_rooms + write_contents +
                                 write_marks_and_results + R"(
    )
    SELECT place, room, owner FROM standing, counted, also_counted UNION ALL SELECT * FROM checked
  )";
  return sql.c_str();
}

}  // namespace parlour::postgres
