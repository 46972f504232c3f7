#pragma once

#include <map>
#include <set>

#include "rooms/store.hpp"

namespace parlour {

// A Store in memory, which outlives the processes that use it and fails when told to.
class Disk : public Store {
 public:
  struct Kept {
    Claim claim;
    std::optional<TokenHash> key;
    Time opened_at;
    std::map<std::pair<RecordKind, int>, std::string> records;
    std::vector<std::string> log;
    std::string picture;
    std::set<TokenHash> invitations;
    bool is_on_desk = false;
    std::optional<Millis> overdue_since;
    // Of a room in a group.
    std::optional<std::int64_t> group;
    std::set<int> members_seated;
    // Of a group. Results are in order of arrival.
    std::vector<ResultRow> results;
    std::set<int> tombstones;
  };

  enum class Failure { none, before_writing, after_writing };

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
  std::int64_t bytes_used() override { return bytes; }
  void probe() override;
  bool is_shared() const override { return shared; }
  void watch(const OwnershipListener& ownership) override {
    if (ownership.on_claimed) watchers.push_back(ownership);
  }

  // Null if there is no such room.
  Kept* by_id(std::int64_t room);

  bool shared = false;
  std::int64_t bytes = 0;
  std::function<Failure()> next_failure = [] { return Failure::none; };
  std::function<void(const RoomWrite&, const Kept&)> on_written = [](const auto&, const auto&) {};
  // Clear this to lose the news of a takeover.
  std::vector<OwnershipListener> watchers;

  std::map<std::string, Kept> rooms;
  std::set<TokenHash> desk_tokens;
  Millis running_time{};
  Batch last_batch;

 private:
  std::optional<Claim> write(const RoomWrite& write);
  void write_members(Kept& room, const RoomWrite& write);
  void erase(const RoomCode& code);

  std::int64_t last_id_ = 0;
};

}  // namespace parlour
