#pragma once

#include <functional>
#include <set>

#include "rooms/store.hpp"
#include "storage/sqlite/data_folder.hpp"
#include "storage/sqlite/database.hpp"
#include "storage/sqlite/file_watch.hpp"
#include "storage/sqlite/group_tables.hpp"
#include "storage/sqlite/room_contents.hpp"
#include "storage/sqlite/wal_cleaner.hpp"

namespace parlour::sqlite {

// One process writes the rooms, so a claim holds for as long as its room exists.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(DataFolder folder);

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code, RecordKind last) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const RoomCode& code, const TokenHash& hash) override;
  bool is_invited(std::int64_t room, const TokenHash& hash) override;
  std::unique_ptr<ResultsReader> open_reader() override;
  void read_snapshot(std::int64_t room, const UseSnapshot& use) override;
  std::vector<RoomCode> rooms_to_sweep(std::size_t most) override;
  void add_desk_token(const TokenHash& hash, bool ends_earlier) override;
  bool is_desk_token(const TokenHash& hash) override;
  std::vector<ListedRoom> list_hosted(std::optional<ListCursor> after, std::size_t most) override;
  ExpiryReport expire(const ExpiryStep& step) override;
  std::int64_t bytes_used() override;
  void probe() override;

 private:
  void transact(const std::function<void()>& work);
  std::optional<Claim> apply(const RoomWrite& write);
  std::optional<std::int64_t> create(const RoomWrite& write);
  void erase(std::int64_t room);
  void end_invitations(std::int64_t room);

  DataFolder folder_;
  Database db_;
  FileWatch files_{db_, folder_.database()};
  RoomContents contents_{db_};
  GroupTables groups_{db_};
  std::shared_ptr<WalCleaner> cleaner_ = std::make_shared<WalCleaner>(folder_.database());
  // Whether the transaction under way has erased something that must leave no remains.
  bool has_erased_ = false;
  // Loading writes nothing, so the next step of expiry is told of these.
  std::set<std::int64_t> loaded_while_overdue_;

  Statement begin_ = db_.prepare("BEGIN IMMEDIATE");
  Statement commit_ = db_.prepare("COMMIT");

  Statement add_room_ = db_.prepare(
      "INSERT INTO rooms (code, key, opened_at, group_id, on_desk) VALUES (?, ?, ?, ?, ?) "
      "ON CONFLICT DO NOTHING");
  Statement find_room_ = db_.prepare("SELECT id FROM rooms WHERE code = ?");
  Statement find_code_ = db_.prepare("SELECT code FROM rooms WHERE key = ?");
  Statement exists_ = db_.prepare("SELECT 1 FROM rooms WHERE id = ?");
  Statement is_overdue_ = db_.prepare("SELECT 1 FROM rooms WHERE id = ? AND overdue_since >= 0");
  Statement mark_opened_ = db_.prepare(
      "UPDATE rooms SET opened_at = max(opened_at, ?), overdue_since = NULL WHERE id = ?");

  Statement find_invitation_ = db_.prepare("SELECT 1 FROM invitations WHERE room = ? AND hash = ?");
};

}  // namespace parlour::sqlite
