#include "rooms/live/presence.hpp"

namespace parlour {

void Presence::linger(SeatId seat, Time now) {
  stop_lingering(seat);
  const Time until = now + 10s;
  seats_[seat].lingers_until = until;
  lapses_.emplace(until, seat);
}

void Presence::stop_lingering(SeatId seat) {
  if (const auto until = std::exchange(seats_[seat].lingers_until, std::nullopt)) {
    lapses_.erase({*until, seat});
  }
}

bool Presence::is_online(SeatId seat) const {
  const auto found = seats_.find(seat);
  return found != seats_.end() && (found->second.watchers > 0 || found->second.lingers_until);
}

std::optional<Time> Presence::next_lapse() const {
  return lapses_.empty() ? std::nullopt : std::optional{lapses_.begin()->first};
}

std::vector<SeatId> Presence::take_lapsed(Time now) {
  std::vector<SeatId> lapsed;
  while (!lapses_.empty() && lapses_.begin()->first <= now) {
    lapsed.push_back(lapses_.begin()->second);
    stop_lingering(lapsed.back());
  }
  return lapsed;
}

}  // namespace parlour
