#pragma once

#include "groups/upkeep/group_reader.hpp"
#include "groups/upkeep/past_watch.hpp"
#include "groups/upkeep/progress_watch.hpp"
#include "groups/upkeep/sweeper.hpp"
#include "rooms/rooms.hpp"

namespace parlour::groups {

// What spans a group and its rooms. Every function in requests/ takes it. It must last for as long
// as the rooms run.
struct Groups {
  explicit Groups(Rooms& all_rooms);
  Groups(const Groups&) = delete;

  Rooms& rooms;
  RoomCache& cache;
  GroupReader reader;
  ProgressWatch progress;
  PastWatch pasts;
  Sweeper sweeper;

 private:
  void prepare(Room& room, Claim claim, const Callback<Task>& ready);
};

}  // namespace parlour::groups
