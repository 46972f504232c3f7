#pragma once

#include <deque>
#include <map>
#include <set>

#include "rooms/cache/room_cache.hpp"

namespace parlour::groups {

// By the members' seats in the group.
using Pasts = std::map<SeatId, PastPtr>;

// Gives each seat its member's past results, in the rooms of games that read them, and keeps those
// fresh by looking for new results every 2 s. All of it is read on the reports' thread.
class PastWatch {
 public:
  explicit PastWatch(RoomCache& cache) : cache_(cache) {}

  // Also watches the room, until it leaves memory. A long report must not hold up a game, so after
  // 1 s, or if the results cannot be read, `take` is given none. The watch then brings them.
  void read(const Room& room, std::set<SeatId> members, std::function<void(const Pasts&)> take);
  // The same, for all who have a seat there.
  void read(const Room& room, std::function<void(const Pasts&)> take);

 private:
  // A group's id, and a game.
  using Source = std::pair<std::int64_t, std::string>;

  struct Watched {
    std::set<RoomCode> rooms;
    Time looked_at;
    bool is_reading = false;
  };

  void poll_soon();
  void poll();
  void refresh(const Source& source);
  void end_long_waits();

  RoomCache& cache_;
  std::map<Source, Watched> watched_;
  // When each wait ends, and how. Ending one that has had its answer does nothing.
  std::deque<std::pair<Time, Task>> waits_;
};

// A seat whose member is not among `pasts` keeps what it has.
void hand_out(const Pasts& pasts, Room& room);

}  // namespace parlour::groups
