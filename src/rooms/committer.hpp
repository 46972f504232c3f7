#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "rooms/errands.hpp"
#include "rooms/live_room.hpp"

namespace parlour {

using LiveRoomPtr = std::shared_ptr<LiveRoom>;

// Save, then send. One commit is under way at a time; whatever all rooms do meanwhile makes up
// the next, so the batch grows with the load.
class Committer {
 public:
  struct Hooks {
    // The room has handed over all that it had.
    std::function<void(LiveRoom&)> on_settled;
    // The room is erased, or what is in memory may differ from what is in the store.
    std::function<void(LiveRoom&)> on_lost;
    Task on_flushed;
  };

  Committer(Errands& errands, Threads& threads, Hooks hooks)
      : errands_(errands), threads_(threads), hooks_(std::move(hooks)) {}

  void stir(LiveRoom& room);

  bool is_busy_with(const LiveRoom& room) const { return stages_.contains(&room); }
  bool is_busy() const { return !stages_.empty(); }
  std::uint64_t commits() const { return commits_; }
  std::uint64_t failed_commits() const { return failed_commits_; }

 private:
  struct Stage {
    bool is_stirred = false;
    bool is_committing = false;
  };

  struct Shipment {
    LiveRoomPtr room;
    Version version_ceiling = 0;
    bool erases = false;
    std::vector<Letter> letters;
  };

  struct Delivery {
    Verdict saved;
    std::vector<Letter> letters;
  };

  void flush();
  void ship(const LiveRoomPtr& room, Batch& batch);
  void receive(const Result<Receipts>& receipts);
  void lose(LiveRoom& room, const Verdict& saved);

  Errands& errands_;
  Threads& threads_;
  Hooks hooks_;

  boost::unordered_flat_map<const LiveRoom*, Stage> stages_;
  std::vector<LiveRoomPtr> stirred_;
  std::vector<LiveRoomPtr> awaiting_commit_;
  std::vector<Shipment> committing_;
  std::vector<Delivery> deliveries_;
  bool is_flush_due_ = false;
  std::uint64_t commits_ = 0;
  std::uint64_t failed_commits_ = 0;
};

// The reason given with `unavailable` when a write was left out of a commit that went through.
inline constexpr std::string_view claim_lapsed = "claim_lapsed";

}  // namespace parlour
