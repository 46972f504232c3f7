#pragma once

#include <map>
#include <memory>
#include <vector>

#include "rooms/cache/room_cache.hpp"

namespace parlour::groups {

// A group as the store had it.
struct GroupCopy {
  std::int64_t id = 0;
  // Its `room` and `shared` records. While they stay the same, so does all that its rooms follow.
  std::vector<Record> head;
  RoomPtr room;
};

using GroupCopyPtr = std::shared_ptr<const GroupCopy>;

// Reads groups from the store, so that their rooms never take them over, and keeps each such room
// that is in memory in line with its group.
class GroupReader {
 public:
  explicit GroupReader(RoomCache& cache) : cache_(cache) {}

  // The copy is no older than this call, and the group's rooms have followed it by the answer.
  void read(const RoomCode& group, Callback<GroupCopyPtr> answer);
  // The room then follows its group every 2 s, until it leaves memory.
  void add_follower(const Room& room);
  // For a group that has been erased. `done` runs when its rooms have left memory too.
  void drop_followers(const RoomCode& group, const Task& done);

 private:
  struct Known {
    GroupCopyPtr copy;
    // With the copy that each has followed.
    std::map<RoomCode, GroupCopyPtr> followers;
    // Those who ask during a read share the next one.
    std::vector<Callback<GroupCopyPtr>> waiting;
    bool is_reading = false;
  };

  void start_reading(const RoomCode& group);
  void update_followers(Known& known, const Result<GroupCopyPtr>& copy);
  void poll_soon();
  void poll();

  RoomCache& cache_;
  std::map<RoomCode, Known> groups_;
};

}  // namespace parlour::groups
