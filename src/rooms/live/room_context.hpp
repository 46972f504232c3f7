#pragma once

#include "rooms/ports.hpp"
#include "rules/referee.hpp"

namespace parlour {

// What all the rooms in memory share.
struct RoomContext {
  const Clock& clock;
  // The two are one, unless the deals are seeded.
  Random& secrets;
  Random& deals;
  bool limits_rates = true;
  bool store_is_shared = false;
  // Even the space that is kept for games in progress is used up.
  bool store_is_full = false;
  std::uint64_t moves = 0;

  Moment moment() const { return {clock.now(), deals, clock.date()}; }
};

}  // namespace parlour
