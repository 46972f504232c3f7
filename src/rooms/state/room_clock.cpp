#include "rooms/state/room_clock.hpp"

#include <algorithm>

namespace parlour {

RoomClock::RoomClock(const Moment& moment, const std::optional<ClockReading>& stored) {
  const Time now = stored ? stored->now + std::max(moment.date - stored->date, 0ms) : moment.date;
  if (std::chrono::abs(now - moment.now) >= clock_tolerance) lead_ = now - moment.now;
}

bool was_date_set_between(const ClockReading& earlier, const ClockReading& later) {
  const Millis step = (later.date - earlier.date) - (later.now - earlier.now);
  return std::chrono::abs(step) >= clock_tolerance;
}

}  // namespace parlour
