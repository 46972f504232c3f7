#pragma once

#include "rooms/live/gap_counter.hpp"
#include "rooms/ports.hpp"
#include "rooms/state/room_clock.hpp"

namespace parlour {

// What all the rooms in memory share.
struct RoomContext {
  const Clock& clock;
  // These are the same generator, unless `deal_seed` is set.
  Random& secrets;
  Random& deals;
  bool limits_rates = true;
  bool store_is_shared = false;
  // Even the space that is kept for games in progress is used up.
  bool store_is_full = false;
  std::uint64_t moves = 0;
  GapCounter gaps;

  Moment moment() const {
    const Time now = clock.now();
    const Time date = clock.date();
    // When the clocks nearly agree, `now` serves as the date, so that one event has one time.
    return {now, deals, std::chrono::abs(date - now) < clock_tolerance ? now : date};
  }
};

}  // namespace parlour
