#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string_view>

namespace parlour {

// What happens when someone gives a name that is seated: `name` returns them to that seat, and
// `device` refuses.
BOOST_DEFINE_ENUM_CLASS(Rejoin, device, name)

// A standing room is the server's own: it has a fixed code and no host.
BOOST_DEFINE_ENUM_CLASS(RoomKind, hosted, solo, standing)

// How a crowd is split over the rooms of a game that has few seats.
struct TableSizes {
  std::size_t fewest = 0;
  std::size_t most = 0;
  // A JSON object of the options that each such room is given.
  std::string_view options = "{}";
};

// How the room layer treats a game.
struct Traits {
  std::string_view id;
  std::size_t max_seats = 1000;
  Rejoin default_rejoin = Rejoin::device;
  bool may_rejoin_by_name = true;
  // Whether the shared view follows every change at once, and not four times a second.
  bool real_time = false;
  bool has_background = false;
  // The code of its standing room, if it has one.
  std::string_view standing_code;
  // Whether other rooms check their tokens and names against it, as against a group.
  bool is_read_by_other_rooms = false;
  // Whether, in a group, each Member comes with their past results.
  bool reads_past = false;
  // Whether someone may join to watch. The rules seat them with Turn::sit.
  bool takes_spectators = false;
  std::optional<TableSizes> tables;
};

}  // namespace parlour
