#include "storage/sqlite/group_tables.hpp"

namespace parlour::sqlite {

void GroupTables::write(std::int64_t room, const RoomWrite& write) {
  for (const int member : write.members_erased) {
    add_tombstone_.run(room, member);
    drop_results_.run(room, member);
  }
  if (!write.group) return;

  const std::int64_t group = *write.group;
  for (const ResultRow& row : write.results) {
    add_result_.run(group, row.member, row.at, row.assignment, row.completes, row.late, row.text);
  }
  for (const int member : write.members_seated) add_seat_.run(room, member, group);
  for (const int member : write.members_cleared) {
    drop_seat_.run(room, member);
    drop_results_.run(group, member);
  }
}

void GroupTables::erase(std::int64_t room) {
  db_.prepare("DELETE FROM member_seats WHERE room = ?").run(room);
  db_.prepare("DELETE FROM results WHERE group_id = ?").run(room);
  db_.prepare("DELETE FROM tombstones WHERE group_id = ?").run(room);
}

// CROSS JOIN makes SQLite start from the tombstones, which are few.
std::vector<RoomCode> GroupTables::rooms_to_sweep(std::size_t most) {
  const char* sql = R"(
    SELECT code FROM rooms
    WHERE id IN (SELECT room FROM tombstones CROSS JOIN member_seats USING (group_id, member))
    ORDER BY id LIMIT ?
  )";
  return db_.prepare(sql).texts<RoomCode>(static_cast<std::int64_t>(most));
}

}  // namespace parlour::sqlite
