#pragma once

#include "storage/sqlite/database.hpp"

namespace parlour::sqlite {

// Rooms' records, logs and pictures.
//
// A move dirties as few pages as can be. A room's records lie side by side. The log lies in order
// of arrival and has no index: each entry points to its room's previous one, and the pointer to
// the last lies among the room's records.
class RoomContents {
 public:
  explicit RoomContents(Database& database) : db_(database) {}

  void create(std::int64_t room);
  // False if there is no such room.
  bool write(std::int64_t room, const RoomWrite& write);
  void erase(std::int64_t room);

  std::vector<Record> records(std::int64_t room, RecordKind last = RecordKind::document);
  std::vector<std::string> log(std::int64_t room);
  void for_each_entry(std::int64_t room, const Series<std::string>::Take& take);
  std::optional<std::string> picture(std::int64_t room) { return get_picture_.text(room); }

 private:
  void write_log(std::int64_t room, const RoomWrite& write);
  // Nothing if there is no such room.
  std::optional<std::int64_t> last_entry(std::int64_t room);
  void erase_log(std::int64_t room);

  Database& db_;

  Statement add_record_ = db_.prepare("INSERT INTO records VALUES (?, ?)");
  // Unlike REPLACE, this overwrites a record where it lies.
  Statement change_record_ = db_.prepare("UPDATE records SET value = ? WHERE id = ?");
  Statement get_record_ = db_.prepare("SELECT value FROM records WHERE id = ?");
  Statement drop_record_ = db_.prepare("DELETE FROM records WHERE id = ?");
  Statement get_records_ =
      db_.prepare("SELECT id, value FROM records WHERE id BETWEEN ? AND ? ORDER BY id");

  Statement add_entry_ = db_.prepare("INSERT INTO log (previous, entry) VALUES (?, ?)");

  Statement put_picture_ = db_.prepare("REPLACE INTO pictures VALUES (?, ?)");
  Statement get_picture_ = db_.prepare("SELECT bytes FROM pictures WHERE room = ?");
  Statement drop_picture_ = db_.prepare("DELETE FROM pictures WHERE room = ?");
};

}  // namespace parlour::sqlite
