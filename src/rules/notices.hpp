#pragma once

#include <variant>

#include "rules/roster.hpp"

// What can happen to a game besides a command. The roster already shows the change.
namespace parlour {

// The time that `deadline` gave has come. Rules must move that deadline on, or clear it.
struct DeadlinePassed {};

// Time may have passed unseen: the room was loaded from the store, or the server slept. It comes
// before any deadline that fell meanwhile. After a sleep, players may still be online. If a room is
// loaded with no deadline, its clock is set afresh, so a stored time may now lie ahead.
struct Restarted {};

struct CameOnline {
  SeatId seat;
};

struct WentOffline {
  SeatId seat;
};

// The answer to Turn::ask_for_sign_of_life. What the seat sent before it has arrived.
struct HeardFrom {
  SeatId seat;
};

struct SeatRemoved {
  SeatId seat;
};

struct SeatRestored {
  SeatId seat;
};

// The host took the seat's tokens away.
struct SeatFreed {
  SeatId seat;
};

// A spectator was sent here to play, and should be seated as soon as the game allows.
struct WantsToPlay {
  SeatId seat;
};

// The host has taken everyone on to something else, so what is under way will not be finished.
struct LeftBehind {};

using Notice = std::variant<DeadlinePassed, Restarted, CameOnline, WentOffline, HeardFrom,
                            SeatRemoved, SeatRestored, SeatFreed, WantsToPlay, LeftBehind>;

}  // namespace parlour
