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
  };

  enum class Failure { none, before_writing, after_writing };

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override { return by_id(room).log; }
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const RoomCode& code, const TokenHash& hash) override;
  bool is_invited(std::int64_t room, const TokenHash& hash) override;
  std::vector<RoomCode> erase_unopened(Time before, std::size_t most) override;
  std::int64_t bytes_used() override { return bytes; }
  void probe() override;
  bool is_shared() const override { return shared; }
  void watch(const OwnershipListener& ownership) override {
    if (ownership.on_claimed) watchers.push_back(ownership);
  }

  bool shared = false;
  std::int64_t bytes = 0;
  std::function<Failure()> next_failure = [] { return Failure::none; };
  std::function<void(const RoomWrite&, const Kept&)> on_written = [](const auto&, const auto&) {};
  // Clear this to lose the news of a takeover.
  std::vector<OwnershipListener> watchers;

  std::map<std::string, Kept> rooms;
  Batch last_batch;

 private:
  std::optional<Claim> write(const RoomWrite& write);
  Kept by_id(std::int64_t room) const;

  std::int64_t last_id_ = 0;
};

}  // namespace parlour
