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

}  // namespace

void bring_up_to_date(Connection& connection) {
  if (read_format(connection) == current_format) return;
  check_encoding(connection);

  connection.execute("BEGIN; SELECT pg_advisory_xact_lock(hashtext('parlour.format'))");
  // IF NOT EXISTS would need the right to create it even where an administrator has.
  if (connection.run("SELECT FROM pg_namespace WHERE nspname = 'parlour'").empty()) {
    connection.execute("CREATE SCHEMA parlour");
  }
  for (auto format = read_format(connection); format < current_format; ++format) {
    connection.execute(migrations.at(format));
    connection.execute("UPDATE parlour.format SET version = version + 1");
  }
  connection.execute("COMMIT");
}

}  // namespace parlour::postgres
