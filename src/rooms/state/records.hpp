#pragma once

#include <optional>
#include <string>

#include "rooms/messages.hpp"

// The room layer's own records, beside Pass. The `shared` and `seat` records are the game's.
namespace parlour {

// The `room` record.
struct RoomRecord {
  std::string game;
  RoomKind kind = RoomKind::hosted;
  Rejoin rejoin = Rejoin::device;
  bool locked = false;
  // Part of the picture's hash, so that a new picture has a new address.
  std::optional<std::string> background;
  // Every version shown so far is below this, so that a move need not store its own.
  Version version_ceiling = 0;
  std::size_t log_bytes = 0;
};
BOOST_DESCRIBE_STRUCT(RoomRecord, (),
                      (game, kind, rejoin, locked, background, version_ceiling, log_bytes))

// A `member` record: who has a seat.
struct MemberRecord {
  std::string name;
  bool bot = false;
  bool removed = false;
  bool freed = false;
};
BOOST_DESCRIBE_STRUCT(MemberRecord, (), (name, bot, removed, freed))

}  // namespace parlour
