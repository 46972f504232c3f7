#include "storage/postgres/overdue.hpp"

namespace parlour::postgres {
namespace {

// In these, $1 is the step's `opened_before`. The limits keep a step short under a wrong date.
// Rooms that another process is writing to just now are passed over, so nothing waits.
const std::string is_overdue = R"((
  opened_at < $1 AND coalesce(
    (SELECT max(opened_at) FROM parlour.rooms AS part WHERE part.group_id = rooms.id) < $1, true)
))";

const std::string unmark_sql = R"(
  UPDATE parlour.rooms SET overdue_since = NULL WHERE id = ANY (ARRAY(
    SELECT id FROM parlour.rooms WHERE overdue_since >= 0 AND NOT )" +
                               is_overdue + R"(
    LIMIT 10000 FOR NO KEY UPDATE SKIP LOCKED
  ))
)";

const std::string mark_sql = R"(
  UPDATE parlour.rooms SET overdue_since = $2 WHERE id = ANY (ARRAY(
    SELECT id FROM parlour.rooms WHERE overdue_since IS NULL AND )" +
                             is_overdue + R"(
    LIMIT 10000 FOR NO KEY UPDATE SKIP LOCKED
  ))
)";

constexpr const char* erase_sql = R"(
  DELETE FROM parlour.rooms WHERE id = ANY (ARRAY(
    SELECT id FROM parlour.rooms
    WHERE overdue_since <= $2 AND opened_at < $1
      AND (SELECT max(opened_at) FROM parlour.rooms AS part WHERE part.group_id = rooms.id) IS NULL
    ORDER BY overdue_since, opened_at LIMIT $3 FOR UPDATE SKIP LOCKED
  ))
  RETURNING code, parlour.release(rooms)
)";

constexpr const char* find_overdue_sql =
    "SELECT FROM parlour.rooms WHERE overdue_since >= 0 LIMIT 1";

}  // namespace

ExpiryReport expire_overdue(Connection& connection, const ExpiryStep& step) {
  connection.run("UPDATE parlour.running_time SET millis = $1 WHERE millis < $1",
                 {bigint(step.running_time.count())});
  const Millis total{connection.run("SELECT millis FROM parlour.running_time").integer(0, 0)};

  const std::string before = bigint(step.opened_before);
  connection.run(unmark_sql.c_str(), {before});
  connection.run(mark_sql.c_str(), {before, bigint(total.count())});
  const Table erased =
      connection.run(erase_sql, {before, bigint((total - step.grace).count()),
                                 bigint(static_cast<std::int64_t>(step.most_erased))});
  return {total, erased.texts<RoomCode>(), !connection.run(find_overdue_sql).empty()};
}

}  // namespace parlour::postgres
