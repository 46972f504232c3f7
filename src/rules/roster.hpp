#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "rules/past.hpp"

namespace parlour {

// Seats count from 1. Only a full standing room ever gives a number out twice.
enum class SeatId : int {};

inline std::size_t index_of(SeatId seat) { return static_cast<std::size_t>(seat) - 1; }
inline SeatId seat_at(std::size_t index) { return SeatId{static_cast<int>(index) + 1}; }

// As the server measures it with pings: the smoothed time, and how far samples stray from it.
struct RoundTrip {
  Millis mean{};
  Millis deviation{};
};

// Takes in one more ping, with the weights of TCP's own estimate (RFC 6298).
inline RoundTrip with_sample(const std::optional<RoundTrip>& known, Millis sample) {
  if (!known) return {sample, sample / 2};
  return {(7 * known->mean + sample + 4ms) / 8,
          (3 * known->deviation + std::chrono::abs(sample - known->mean) + 2ms) / 4};
}

// Who sits in a seat. The room keeps this up to date, and rules only read it.
struct Member {
  SeatId seat{};
  std::string name;
  bool bot = false;
  bool removed = false;
  // These three are not stored.
  bool online = false;
  // It has a socket or is polling, so it can be asked for a sign of life.
  bool linked = false;
  std::optional<RoundTrip> round_trip;
  // Removed for good, with no name or record left. No view or export should list the seat.
  bool erased = false;
  // In a group, for a game that `reads_past`. It is not stored, so no move copies or rewrites it.
  // It may be null, and a fresher one may replace it between turns, so no view should read it.
  PastPtr past;
  // A spectator has a name and a token, but is not a player.
  bool spectator = false;
};

// In order of seat, removed seats included.
using Roster = std::vector<Member>;

// Who sent a command. A host need not have a seat.
struct Actor {
  std::optional<SeatId> seat;
  bool host = false;
  // The one player of a solo room. In homework, that player is not the host.
  bool alone = false;
};

}  // namespace parlour
