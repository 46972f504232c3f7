#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <vector>

#include "rooms/live/live_room.hpp"
#include "rooms/saving/store_queue.hpp"

namespace parlour {

// What a flush leaves for its caller to do.
struct Flushed {
  struct Replies {
    Verdict saved;
    std::vector<AfterCommit> after;
  };

  // These have handed over all that they had.
  std::vector<LiveRoomPtr> collected;
  // These are erased, or may differ from what the store holds. They must leave memory.
  std::vector<LiveRoomPtr> to_drop;
  // These may now be sent, in this order.
  std::vector<Replies> replies;
};

// Saves before anything is sent. One commit is under way at a time; whatever all rooms do
// meanwhile makes up the next, so the batch grows with the load.
class Committer {
 public:
  explicit Committer(StoreQueue& queue) : queue_(queue) {}

  // The room has something to save or to send.
  void mark_dirty(LiveRoom& room);
  // Collects from the dirty rooms and starts their commit. When that ends, `on_committed` should
  // flush again, to get its replies.
  Flushed flush(Task on_committed);

  bool is_busy_with(const LiveRoom& room) const { return stages_.contains(&room); }
  bool is_busy() const { return !stages_.empty(); }
  std::uint64_t commits() const { return commits_; }
  std::uint64_t failed_commits() const { return failed_commits_; }

 private:
  struct Stage {
    bool is_dirty = false;
    bool is_committing = false;
  };

  struct InFlight {
    LiveRoomPtr room;
    bool erases = false;
    std::vector<AfterCommit> after;
  };

  void collect(const LiveRoomPtr& room, Batch& batch);
  void finish_commit(const Result<Receipts>& receipts);
  void give_up(const LiveRoomPtr& room, const Verdict& saved);

  StoreQueue& queue_;
  boost::unordered_flat_map<const LiveRoom*, Stage> stages_;
  std::vector<LiveRoomPtr> dirty_;
  // Dirty rooms that must wait for the commit under way.
  std::vector<LiveRoomPtr> deferred_;
  std::vector<InFlight> in_flight_;
  Flushed flushed_;
  std::uint64_t commits_ = 0;
  std::uint64_t failed_commits_ = 0;
};

}  // namespace parlour
