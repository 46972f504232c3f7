#pragma once

#include <variant>

#include "rules/roster.hpp"

// What can happen to a game besides a command. The roster already shows the change.
namespace parlour {

// The time that `deadline` gave has come. Rules must move that deadline on, or clear it.
struct DeadlinePassed {};

// The room was loaded from the store, so everyone is offline and time may have passed.
struct Restarted {};

struct CameOnline {
  SeatId seat;
};

struct WentOffline {
  SeatId seat;
};

struct SeatRemoved {
  SeatId seat;
};

struct SeatRestored {
  SeatId seat;
};

using Notice =
    std::variant<DeadlinePassed, Restarted, CameOnline, WentOffline, SeatRemoved, SeatRestored>;

}  // namespace parlour
