#include "storage/postgres/schema.hpp"

#include <array>

#include "rooms/store.hpp"

namespace parlour::postgres {
namespace {

// A database's format is the number of these that it has been through. Add to the end only.
constexpr std::array migrations{R"(
  CREATE TABLE parlour.format (version bigint NOT NULL);
  INSERT INTO parlour.format VALUES (0);

  CREATE TABLE parlour.rooms (
    id bigserial PRIMARY KEY,
    code text COLLATE "C" NOT NULL UNIQUE,
    key text COLLATE "C" UNIQUE,
    owner bigint NOT NULL DEFAULT 1,
    opened_at bigint NOT NULL
  );
  CREATE INDEX ON parlour.rooms (opened_at);

  -- Half of each page is left free, so that a rewrite stays on it and spares the index.
  CREATE TABLE parlour.records (
    room bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    kind bigint,
    number bigint,
    value text NOT NULL,
    PRIMARY KEY (room, kind, number)
  ) WITH (fillfactor = 50);

  CREATE TABLE parlour.log (
    room bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    id bigserial,
    entry text NOT NULL,
    PRIMARY KEY (room, id)
  );

  CREATE TABLE parlour.pictures (
    room bigint PRIMARY KEY REFERENCES parlour.rooms ON DELETE CASCADE,
    bytes bytea NOT NULL
  );
  ALTER TABLE parlour.pictures ALTER bytes SET STORAGE EXTERNAL;

  CREATE TABLE parlour.invitations (
    room bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    hash text COLLATE "C",
    PRIMARY KEY (room, hash)
  );

  -- The space that rooms take is the sum of these, since the tables' files do not shrink. Each
  -- session adds to a row of its own, so that no commit waits for another.
  CREATE TABLE parlour.usage (backend integer PRIMARY KEY, bytes bigint NOT NULL);

  CREATE FUNCTION parlour.add_usage(growth numeric) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO parlour.usage VALUES (pg_backend_pid(), coalesce(growth, 0))
      ON CONFLICT (backend) DO UPDATE SET bytes = usage.bytes + excluded.bytes;
  END $$;

  -- What a value counts for, with its row's header and index entry. An empty one has no row.
  CREATE FUNCTION parlour.weight(length integer) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN length > 0 THEN length + 80 ELSE 0 END
  $$;

  -- For a room that is being deleted, before its rows follow it.
  CREATE FUNCTION parlour.release(gone parlour.rooms) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    PERFORM parlour.add_usage(-sum(parlour.weight(length))) FROM (
      SELECT octet_length(value) FROM parlour.records WHERE room = gone.id
      UNION ALL SELECT octet_length(entry) FROM parlour.log WHERE room = gone.id
      UNION ALL SELECT octet_length(bytes) FROM parlour.pictures WHERE room = gone.id
    ) AS lengths (length);
    PERFORM pg_notify('parlour', concat_ws(' ', gone.id, 9223372036854775807, gone.code));
  END $$;
)",
                                R"(
  ALTER TABLE parlour.rooms
    ADD group_id bigint REFERENCES parlour.rooms,
    ADD on_desk boolean NOT NULL DEFAULT false,
    ADD overdue_since bigint; -- in running time
  DROP INDEX parlour.rooms_opened_at_idx;
  UPDATE parlour.rooms SET on_desk = true
    WHERE (SELECT value FROM parlour.records WHERE (room, kind, number) = (rooms.id, 0, 0))
      LIKE '%"kind":"hosted"%';
  CREATE INDEX ON parlour.rooms (overdue_since, opened_at);
  CREATE INDEX ON parlour.rooms (group_id, opened_at) WHERE group_id IS NOT NULL;
  CREATE INDEX ON parlour.rooms (opened_at, id) WHERE on_desk;

  CREATE TABLE parlour.results (
    group_id bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    id bigserial,
    member bigint NOT NULL,
    at bigint NOT NULL,
    assignment bigint NOT NULL,
    completes boolean NOT NULL,
    late boolean NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (group_id, at, id)
  );
  CREATE INDEX ON parlour.results (member, group_id, at, id);
  CREATE INDEX ON parlour.results (group_id, assignment, member, late) WHERE completes;

  CREATE TABLE parlour.tombstones (
    group_id bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    member bigint,
    PRIMARY KEY (group_id, member)
  );

  CREATE TABLE parlour.member_seats (
    room bigint REFERENCES parlour.rooms ON DELETE CASCADE,
    member bigint,
    group_id bigint NOT NULL,
    PRIMARY KEY (room, member)
  );
  CREATE INDEX ON parlour.member_seats (group_id, member);

  CREATE TABLE parlour.desk_tokens (hash text COLLATE "C" PRIMARY KEY);
  CREATE TABLE parlour.running_time (millis bigint NOT NULL);
  INSERT INTO parlour.running_time VALUES (0);

  CREATE FUNCTION parlour.lock_groups(locks bigint[], exclusive bigint[]) RETURNS boolean
  LANGUAGE plpgsql AS $$ BEGIN
    FOR n IN 1 .. cardinality(locks) LOOP
      IF exclusive[n] = 1 THEN
        PERFORM pg_advisory_xact_lock(hashtext('parlour.groups'), locks[n]::integer);
      ELSE
        PERFORM pg_advisory_xact_lock_shared(hashtext('parlour.groups'), locks[n]::integer);
      END IF;
    END LOOP;
    RETURN true;
  END $$;

  -- Unlike the statement that calls them, these see what was committed while it waited for a lock.
  CREATE FUNCTION parlour.has_tombstone(bigint, bigint) RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
    RETURN EXISTS (SELECT FROM parlour.tombstones WHERE group_id = $1 AND member = $2);
  END $$;

  -- Gives the space that they took.
  CREATE FUNCTION parlour.drop_results(bigint, bigint) RETURNS bigint LANGUAGE plpgsql AS $$
  DECLARE freed bigint; BEGIN
    WITH dropped AS (
      DELETE FROM parlour.results WHERE group_id = $1 AND member = $2
      RETURNING octet_length(value) AS length
    )
    SELECT coalesce(sum(parlour.weight(length)), 0) INTO freed FROM dropped;
    RETURN freed;
  END $$;

  CREATE OR REPLACE FUNCTION parlour.release(gone parlour.rooms) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE parts bigint; BEGIN
    WITH erased AS (
      DELETE FROM parlour.rooms WHERE group_id = gone.id RETURNING parlour.release(rooms)
    )
    SELECT count(*) INTO parts FROM erased;
    PERFORM parlour.add_usage(-sum(parlour.weight(length))) FROM (
      SELECT octet_length(value) FROM parlour.records WHERE room = gone.id
      UNION ALL SELECT octet_length(entry) FROM parlour.log WHERE room = gone.id
      UNION ALL SELECT octet_length(bytes) FROM parlour.pictures WHERE room = gone.id
      UNION ALL SELECT octet_length(value) FROM parlour.results WHERE group_id = gone.id
    ) AS lengths (length);
    PERFORM pg_notify('parlour', concat_ws(' ', gone.id, 9223372036854775807, gone.code));
  END $$;
)"};

constexpr auto current_format = std::ssize(migrations);

void check_encoding(Connection& connection) {
  const std::string encoding = connection.run("SHOW server_encoding").text(0, 0);
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw StoreError("the PostgreSQL database is in " + encoding + ", and Parlour needs UTF8");
}

std::int64_t read_format(Connection& connection) {
  const char* find = "SELECT FROM pg_tables WHERE schemaname = 'parlour' AND tablename = 'format'";
  if (connection.run(find).empty()) return 0;

  const std::int64_t format = connection.run("SELECT version FROM parlour.format").integer(0, 0);
  if (format <= current_format) return format;
  throw StoreError("the PostgreSQL database has format " + std::to_string(format) +
                   ", from a newer Parlour; this one reads up to format " +
                   std::to_string(current_format));
}

// An older server reads the format only as it connects, and would go on to rewrite newer rooms
// without the parts that it does not know. Each server's session has a row in parlour.usage. One
// that is waiting to migrate may have been given the number of an old row.
void check_no_older_server(Connection& connection) {
  const char* find = R"(
    SELECT FROM parlour.usage JOIN pg_stat_activity ON pid = backend
    WHERE pid <> pg_backend_pid() AND datname = current_database() AND usename = session_user
      AND wait_event IS DISTINCT FROM 'advisory'
  )";
  // The session of a server that has just stopped takes a moment to end.
  for (int tries = 0; tries < 20; ++tries) {
    if (connection.run(find).empty()) return;
    connection.execute("SELECT pg_sleep(0.1), pg_stat_clear_snapshot()");
  }
  throw StoreError(
      "the PostgreSQL database needs a new format, and an older Parlour is still using it; "
      "stop every server first");
}

}  // namespace

void bring_up_to_date(Connection& connection, IfOlder if_older) {
  const std::int64_t found = read_format(connection);
  if (found == current_format) return;
  if (found > 0 && if_older == IfOlder::refuse) {
    throw StoreError("the PostgreSQL database has an older format; serve it once first");
  }
  check_encoding(connection);

  // A migration's time grows with the number of rooms, and other processes wait for it.
  constexpr auto patience = 1h;
  connection.execute("BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0");
  connection.execute("SELECT pg_advisory_xact_lock(hashtext('parlour.format'))", patience);
  // IF NOT EXISTS would need the right to create it even where an administrator has.
  if (connection.run("SELECT FROM pg_namespace WHERE nspname = 'parlour'").empty()) {
    connection.execute("CREATE SCHEMA parlour");
  }
  auto format = read_format(connection);
  if (format > 0 && format < current_format) check_no_older_server(connection);
  for (; format < current_format; ++format) {
    connection.execute(migrations.at(format), patience);
    connection.execute("UPDATE parlour.format SET version = version + 1");
  }
  connection.execute("COMMIT");
}

}  // namespace parlour::postgres
