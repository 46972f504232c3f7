#pragma once

#include "storage/sqlite/database.hpp"

namespace parlour::sqlite {

// What is kept by group and member: results, tombstones, and the rooms where each has a seat.
class GroupTables {
 public:
  explicit GroupTables(Database& database) : db_(database) {}

  void write(std::int64_t room, const RoomWrite& write);
  // Forgets who sat in the room and, if it is a group, all about its members.
  void erase(std::int64_t room);
  std::vector<RoomCode> rooms_to_sweep(std::size_t most);

 private:
  Database& db_;

  Statement add_result_ = db_.prepare(R"(
    INSERT INTO results (group_id, member, at, assignment, completes, late, value)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
    WHERE NOT EXISTS (SELECT 1 FROM tombstones WHERE group_id = ?1 AND member = ?2)
  )");
  Statement drop_results_ = db_.prepare("DELETE FROM results WHERE group_id = ? AND member = ?");
  Statement add_tombstone_ = db_.prepare("INSERT OR IGNORE INTO tombstones VALUES (?, ?)");
  Statement add_seat_ = db_.prepare("INSERT OR IGNORE INTO member_seats VALUES (?, ?, ?)");
  Statement drop_seat_ = db_.prepare("DELETE FROM member_seats WHERE room = ? AND member = ?");
};

}  // namespace parlour::sqlite
