#pragma once

#include <boost/describe/class.hpp>
#include <optional>

#include "rules/turn.hpp"

namespace parlour {

// A step of the wall clock that is smaller than this is ignored.
inline constexpr Millis clock_tolerance = 1s;

// What a room's clock and the wall clock showed at one moment.
struct ClockReading {
  Time now;
  Time date;
};
BOOST_DESCRIBE_STRUCT(ClockReading, (), (now, date))

// The clock that a room's rules and views go by. It runs with the process's steady clock. That one
// ends with the process, so a stored reading carries a deadline over to the next.
class RoomClock {
 public:
  RoomClock() = default;
  // It goes on from the reading by as much as the date has, but never backwards. Without a
  // reading it starts from the date.
  RoomClock(const Moment& moment, const std::optional<ClockReading>& stored);

  // How far it is ahead of the process's clock.
  Millis lead() const { return lead_; }
  ClockReading read(const Moment& moment) const { return {moment.now + lead_, moment.date}; }

 private:
  Millis lead_{};
};

bool was_date_set_between(const ClockReading& earlier, const ClockReading& later);

}  // namespace parlour
