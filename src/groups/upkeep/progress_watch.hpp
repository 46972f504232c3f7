#pragma once

#include <map>

#include "rooms/cache/room_cache.hpp"

namespace parlour::groups {

// Keeps `done` up to date in each group that is in memory, by reading the results every 2 s.
class ProgressWatch {
 public:
  explicit ProgressWatch(RoomCache& cache) : cache_(cache) {}

  void watch(const RoomCode& group);
  // For a group that is being loaded. If the results cannot be read, it keeps what it had stored.
  void catch_up(Room& group, std::int64_t id, Task done);

 private:
  void poll();

  RoomCache& cache_;
  // With whether a read is under way.
  std::map<RoomCode, bool> groups_;
};

}  // namespace parlour::groups
