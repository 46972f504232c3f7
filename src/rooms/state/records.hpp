#pragma once

#include <optional>
#include <string>

#include "rooms/codes.hpp"
#include "rooms/messages.hpp"
#include "rooms/secrets.hpp"
#include "rooms/state/room_clock.hpp"

// The room layer's own records, beside Pass. The `shared` and `seat` records are the game's, except
// for one field that Passes explains.
namespace parlour {

// What a homework room was set to do.
struct Homework {
  int assignment = 0;
  std::optional<Time> due;
  // A play counts toward the assignment if it finishes this.
  std::string goal;
  // JSON.
  std::optional<std::string> start;
};
BOOST_DESCRIBE_STRUCT(Homework, (), (assignment, due, goal, start))

// What a room of a group knows of that group.
struct GroupLink {
  RoomCode code;
  // How many times the group had ended its hosts' tokens when this room last followed it.
  int hosts_generation = 0;
  // Whether the rules have been told that the group has moved on.
  bool is_left_behind = false;
  IfAny<Homework> homework;
};
BOOST_DESCRIBE_STRUCT(GroupLink, (), (code, hosts_generation, is_left_behind, homework))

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
  // The fingerprint of the request that made the room, if that had a key.
  IfAny<TokenHash> request;
  // Made without the server's host password, so it may not grow a list of its own.
  IfAny<bool> lacks_password;
  IfAny<GroupLink> group;
  // Changes with the room's tokens and members, if other rooms read those.
  IfAny<std::int64_t> revision;
  // Kept up while the game has a deadline.
  IfAny<ClockReading> clock;
};
BOOST_DESCRIBE_STRUCT(RoomRecord, (),
                      (game, kind, rejoin, locked, background, version_ceiling, log_bytes, request,
                       lacks_password, group, revision, clock))

TokenHash fingerprint_of(const CreateRoom& request);

// Which of its group's members has a seat, as the room last read it from the group.
struct Membership {
  // Their seat in the group.
  SeatId member{};
  // How many times the group had ended their tokens.
  int generation = 0;
  bool removed = false;

  bool operator==(const Membership&) const = default;
};
BOOST_DESCRIBE_STRUCT(Membership, (), (member, generation, removed))

// A `member` record: who has a seat.
struct MemberRecord {
  std::string name;
  bool bot = false;
  bool removed = false;
  bool freed = false;
  IfAny<bool> erased;
  IfAny<Membership> membership;
  // In a standing room: higher for a seat that was used later.
  IfAny<std::int64_t> last_use;
  IfAny<bool> spectator;
};
BOOST_DESCRIBE_STRUCT(MemberRecord, (),
                      (name, bot, removed, freed, erased, membership, last_use, spectator))

}  // namespace parlour
