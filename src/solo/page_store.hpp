#pragma once

#include <utility>

#include "rooms/store.hpp"
#include "solo/messages.hpp"

namespace parlour::solo {

// Rooms as keys and texts in memory. The page saves what changes, before anyone hears of it.
//
//   last-id                  the last room's id
//   code/CODE                a room's id
//   key/HASH                 the code of the room that a request's key made
//   room/ID/key              that hash, to erase it by
//   room/ID/record/KIND/N    a record
//   room/ID/log/N            an entry of the log
//
// Rooms here never expire, and have no picture, group or desk.
class PageStore final : public Store {
 public:
  explicit PageStore(Saved saved) : texts_(std::move(saved)) {}

  Writes take_writes() { return std::exchange(writes_, {}); }

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code, RecordKind last) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  void read_snapshot(std::int64_t room, const UseSnapshot& use) override;

  std::optional<std::string> read_picture(std::int64_t) override { return std::nullopt; }
  bool invite(const RoomCode&, const TokenHash&) override { return false; }
  bool is_invited(std::int64_t, const TokenHash&) override { return false; }
  std::unique_ptr<ResultsReader> open_reader() override { return nullptr; }
  std::vector<RoomCode> rooms_to_sweep(std::size_t) override { return {}; }
  void add_desk_token(const TokenHash&, bool) override {}
  bool is_desk_token(const TokenHash&) override { return false; }
  std::vector<ListedRoom> list_hosted(std::optional<ListCursor>, std::size_t) override {
    return {};
  }
  ExpiryReport expire(const ExpiryStep& step) override { return {step.running_time}; }
  // The browser has a limit of its own, which the page meets when it saves.
  std::int64_t bytes_used() override { return 0; }
  void probe() override {}

 private:
  std::optional<Claim> apply(const RoomWrite& write);
  std::optional<Claim> create(const RoomWrite& write);
  void append_to_log(std::int64_t room, const std::vector<std::string>& entries);

  std::vector<Record> records_of(std::int64_t room, RecordKind last);
  std::optional<std::string> text_at(const std::string& key) const;
  std::pair<Saved::iterator, Saved::iterator> below(const std::string& folder);
  // An empty text erases the key.
  void put(const std::string& key, const std::string& text);
  void erase_below(const std::string& folder);

  Saved texts_;
  Writes writes_;
};

}  // namespace parlour::solo
