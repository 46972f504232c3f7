#pragma once

#include <optional>
#include <string>

#include "rooms/messages.hpp"

// The room layer's own records, beside Pass. The `shared` and `seat` records are the game's.
namespace parlour {

// The `room` record.
struct Head {
  std::string game;
  RoomKind kind = RoomKind::hosted;
  Rejoin rejoin = Rejoin::device;
  bool locked = false;
  // A name for the picture that changes with it.
  std::optional<std::string> background;
  // Every version shown so far is below this, so that a move need not store its own.
  Version version_ceiling = 0;
  std::size_t log_bytes = 0;
};
BOOST_DESCRIBE_STRUCT(Head, (),
                      (game, kind, rejoin, locked, background, version_ceiling, log_bytes))

// A `place` record: who has a seat.
struct Place {
  std::string name;
  bool bot = false;
  bool removed = false;
  bool freed = false;
};
BOOST_DESCRIBE_STRUCT(Place, (), (name, bot, removed, freed))

}  // namespace parlour
