#include "rooms/live/presence.hpp"

namespace parlour {

void Presence::arrive(SeatId seat, const Watcher& watcher) {
  Seat& here = seats_[seat];
  ++here.watchers;
  if (watcher.kind != Watcher::Kind::get) ++here.links;
}

void Presence::depart(SeatId seat, const Watcher& watcher) {
  Seat& here = seats_[seat];
  --here.watchers;
  if (watcher.kind != Watcher::Kind::get) --here.links;
  if (watcher.follows) here.will_poll_again = true;
}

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

bool Presence::is_linked(SeatId seat) const {
  return is_online(seat) && (seats_.at(seat).links > 0 || seats_.at(seat).will_poll_again);
}

std::optional<Time> Presence::next_lapse() const {
  return lapses_.empty() ? std::nullopt : std::optional{lapses_.begin()->first};
}

std::vector<SeatId> Presence::take_lapsed(Time now) {
  std::vector<SeatId> lapsed;
  while (!lapses_.empty() && lapses_.begin()->first <= now) {
    lapsed.push_back(lapses_.begin()->second);
    stop_lingering(lapsed.back());
    seats_[lapsed.back()].will_poll_again = false;
  }
  return lapsed;
}

}  // namespace parlour
