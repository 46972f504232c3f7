#include "rooms/state/use_order.hpp"

#include <algorithm>

#include "rules/seating.hpp"

namespace parlour {

bool UseOrder::note_use(SeatId seat) {
  if (uses_ > 0 && last_use(seat) == uses_) return false;
  last_uses_[seat] = ++uses_;
  return true;
}

void UseOrder::load(SeatId seat, std::int64_t last_use) {
  last_uses_[seat] = last_use;
  uses_ = std::max(uses_, last_use);
}

std::int64_t UseOrder::last_use(SeatId seat) const {
  const auto found = last_uses_.find(seat);
  return found == last_uses_.end() ? 0 : found->second;
}

std::optional<SeatId> UseOrder::first_to_give_way(const Roster& roster,
                                                  const Traits& traits) const {
  // A room that has space for a player is full of removed seats, so one of those goes.
  const bool takes_removed = count_players(roster) < traits.max_seats;
  std::optional<SeatId> oldest;
  for (const Member& member : roster) {
    if (member.online || member.bot || member.removed != takes_removed) continue;
    if (!oldest || last_use(member.seat) < last_use(*oldest)) oldest = member.seat;
  }
  return oldest;
}

}  // namespace parlour
