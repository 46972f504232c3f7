#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "rooms/views/watcher.hpp"
#include "rules/roster.hpp"

namespace parlour {

// Which seats are online: those with a socket or a waiting request, and those whose last request
// ended less than 10 s ago.
class Presence {
 public:
  void arrive(SeatId seat, const Watcher& watcher);
  void depart(SeatId seat, const Watcher& watcher);
  // Keeps the seat online for 10 s from now.
  void linger(SeatId seat, Time now);
  void stop_lingering(SeatId seat);

  bool is_online(SeatId seat) const;
  // Whether it has a socket or a poll, or is between two polls of a page.
  bool is_linked(SeatId seat) const;

  std::optional<Time> next_lapse() const;
  // The seats whose 10 s are up.
  std::vector<SeatId> take_lapsed(Time now);

 private:
  struct Seat {
    int watchers = 0;
    // The watchers that are sockets or polls.
    int links = 0;
    bool will_poll_again = false;
    std::optional<Time> lingers_until;
  };

  std::map<SeatId, Seat> seats_;
  std::set<std::pair<Time, SeatId>> lapses_;
};

}  // namespace parlour
