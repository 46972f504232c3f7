#include "storage/sqlite/overdue.hpp"

namespace parlour::sqlite {
namespace {

// In these, ?1 is the step's `opened_before`. The limits keep a step short under a wrong date.
const std::string is_overdue = R"((
  opened_at < ?1 AND
  NOT EXISTS (SELECT 1 FROM rooms AS part WHERE part.group_id = rooms.id AND part.opened_at >= ?1)
))";

const std::string unmark_sql = R"(
  UPDATE rooms SET overdue_since = NULL WHERE id IN (
    SELECT id FROM rooms WHERE overdue_since >= 0 AND NOT )" +
                               is_overdue + " LIMIT 10000)";

const std::string mark_sql = R"(
  UPDATE rooms SET overdue_since = ?2 WHERE id IN (
    SELECT id FROM rooms WHERE overdue_since IS NULL AND )" +
                             is_overdue + " LIMIT 10000)";

constexpr const char* find_expired_sql = R"(
  SELECT code FROM rooms
  WHERE overdue_since <= ?2 AND opened_at < ?1
    AND NOT EXISTS (SELECT 1 FROM rooms AS part WHERE part.group_id = rooms.id)
  ORDER BY overdue_since, opened_at LIMIT ?3
)";

}  // namespace

OverdueRooms note_overdue(Database& database, const ExpiryStep& step,
                          const std::set<std::int64_t>& loaded) {
  database.prepare("UPDATE running_time SET millis = ?1 WHERE millis < ?1")
      .run(step.running_time.count());
  const Millis total{database.prepare("SELECT millis FROM running_time").integer().value()};

  for (const std::int64_t room : loaded) {
    database.prepare("UPDATE rooms SET overdue_since = NULL WHERE id = ?").run(room);
  }
  database.prepare(unmark_sql).run(step.opened_before);
  database.prepare(mark_sql).run(step.opened_before, total.count());
  return {total, database.prepare(find_expired_sql)
                     .texts<RoomCode>(step.opened_before, (total - step.grace).count(),
                                      static_cast<std::int64_t>(step.most_erased))};
}

bool is_any_overdue(Database& database) {
  return database.prepare("SELECT 1 FROM rooms WHERE overdue_since >= 0").integer().has_value();
}

}  // namespace parlour::sqlite
