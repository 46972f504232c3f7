#pragma once

#include <functional>

#include "rooms/store.hpp"
#include "storage/sqlite/data_folder.hpp"
#include "storage/sqlite/database.hpp"
#include "storage/sqlite/file_watch.hpp"

namespace parlour::sqlite {

// One process writes the rooms, so a claim holds for as long as its room exists.
//
// A move dirties as few pages as can be. A room's records lie side by side. The log lies in order
// of arrival and has no index: each entry points to its room's previous one, and the pointer to
// the last lies among the room's records.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(DataFolder folder);

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const RoomCode& code, const TokenHash& hash) override;
  bool is_invited(std::int64_t room, const TokenHash& hash) override;
  std::vector<RoomCode> erase_unopened(Time before, std::size_t most) override;
  std::int64_t bytes_used() override;
  void probe() override;

  // Gives each room as the write that would create it, and its invitations.
  void for_each_room(const std::function<void(RoomWrite, std::vector<TokenHash>)>& take);

 private:
  void transact(const std::function<void()>& work);
  std::optional<Claim> apply(const RoomWrite& write);
  std::optional<Claim> create(const RoomWrite& write);
  void write_contents(std::int64_t room, std::int64_t last_entry, const RoomWrite& write);
  void erase(std::int64_t room);
  std::optional<StoredRoom> read_room(const RoomCode& code, std::int64_t last_slot);
  std::vector<Record> read_records(std::int64_t room, std::int64_t last_slot);

  DataFolder folder_;
  Database db_;
  FileWatch files_{db_, folder_.database()};
  // Whether the files may still hold something that was erased.
  bool has_remains_ = false;

  Statement begin_ = db_.prepare("BEGIN IMMEDIATE");
  Statement commit_ = db_.prepare("COMMIT");

  Statement add_room_ = db_.prepare(
      "INSERT INTO rooms (code, key, opened_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  Statement find_room_ = db_.prepare("SELECT id FROM rooms WHERE code = ?");
  Statement find_code_ = db_.prepare("SELECT code FROM rooms WHERE key = ?");
  Statement mark_opened_ = db_.prepare("UPDATE rooms SET opened_at = ? WHERE id = ?");

  // Unlike REPLACE, this overwrites a record where it lies.
  Statement put_record_ = db_.prepare(
      "INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value");
  Statement get_record_ = db_.prepare("SELECT value FROM records WHERE id = ?");
  Statement drop_record_ = db_.prepare("DELETE FROM records WHERE id = ?");
  Statement get_records_ =
      db_.prepare("SELECT id, value FROM records WHERE id BETWEEN ? AND ? ORDER BY id");

  Statement add_entry_ = db_.prepare("INSERT INTO log (previous, entry) VALUES (?, ?)");

  Statement put_picture_ = db_.prepare("REPLACE INTO pictures VALUES (?, ?)");
  Statement get_picture_ = db_.prepare("SELECT bytes FROM pictures WHERE room = ?");
  Statement drop_picture_ = db_.prepare("DELETE FROM pictures WHERE room = ?");

  Statement find_invitation_ = db_.prepare("SELECT 1 FROM invitations WHERE room = ? AND hash = ?");
};

}  // namespace parlour::sqlite
