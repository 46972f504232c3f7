#include "storage/postgres/writing.hpp"

#include <algorithm>

#include "storage/postgres/columns.hpp"
#include "storage/postgres/write_statements.hpp"

namespace parlour::postgres {
namespace {

Table send(Connection& connection, const Batch& batch) {
  const MoveColumns moves(batch);
  std::vector<std::string_view> parameters = moves.parameters();
  if (std::ranges::all_of(batch, only_checks)) {
    return connection.run(check_claims_sql(), {parameters[0], parameters[1]});
  }
  if (std::ranges::all_of(batch, is_plain_move))
    return connection.run(write_moves_sql(), parameters);

  const OtherColumns others(batch);
  others.append_to(parameters);
  return connection.run(write_anything_sql(), parameters);
}

}  // namespace

Receipts write_batch(Connection& connection, const Batch& batch) {
  const Table standing = send(connection, batch);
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

void write_desk_token(Connection& connection, const TokenHash& hash, bool ends_earlier) {
  const char* sql = R"(
    WITH ended AS (DELETE FROM parlour.desk_tokens WHERE $2::bigint = 1 AND hash <> $1)
    INSERT INTO parlour.desk_tokens VALUES ($1) ON CONFLICT DO NOTHING
  )";
  connection.run(sql, {hash, bigint(ends_earlier)});
}

}  // namespace parlour::postgres
