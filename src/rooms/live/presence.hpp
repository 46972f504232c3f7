#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "rules/roster.hpp"

namespace parlour {

// Which seats are online: those with a socket or a waiting request, and those whose last request
// ended less than 10 s ago.
class Presence {
 public:
  void arrive(SeatId seat) { ++seats_[seat].watchers; }
  void depart(SeatId seat) { --seats_[seat].watchers; }
  // Keeps the seat online for 10 s from now.
  void linger(SeatId seat, Time now);
  void stop_lingering(SeatId seat);

  bool is_online(SeatId seat) const;

  std::optional<Time> next_lapse() const;
  // The seats whose 10 s are up.
  std::vector<SeatId> take_lapsed(Time now);

 private:
  struct Seat {
    int watchers = 0;
    std::optional<Time> lingers_until;
  };

  std::map<SeatId, Seat> seats_;
  std::set<std::pair<Time, SeatId>> lapses_;
};

}  // namespace parlour
