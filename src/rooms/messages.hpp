#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/json_read.hpp"
#include "base/json_write.hpp"
#include "rules/game.hpp"

// What the room layer hears and says, whatever the game.
namespace parlour {

using Version = std::int64_t;

struct CreateRoom {
  std::string game;
  std::optional<json::Value> options;
  std::optional<std::string> name;
  std::optional<bool> solo;
  std::optional<Rejoin> rejoin;
  std::optional<std::string> key;
  // The server has a host password, and the request did not give it. Not a field.
  bool lacks_password = false;
};
BOOST_DESCRIBE_STRUCT(CreateRoom, (), (game, options, name, solo, rejoin, key))

struct Created {
  std::string code;
  std::string token;
  std::optional<SeatId> seat;
};
BOOST_DESCRIBE_STRUCT(Created, (), (code, token, seat))

struct RoomFacts {
  std::string code;
  std::string game;
  bool locked = false;
  Rejoin rejoin = Rejoin::device;
  bool solo = false;
  std::optional<std::string> background;
  json::Raw door;
  // The code of the group that the room belongs to.
  IfAny<std::string> group;
};
BOOST_DESCRIBE_STRUCT(RoomFacts, (), (code, game, locked, rejoin, solo, background, door, group))

struct JoinRoom {
  std::string name;
  std::optional<std::string> key;
  std::optional<bool> watch;
};
BOOST_DESCRIBE_STRUCT(JoinRoom, (), (name, key, watch))

struct Joined {
  std::string token;
  SeatId seat{};
  std::string name;
  // Whether the seat was there already. The answer's status says this, so it is not a field.
  bool returned = false;
};
BOOST_DESCRIBE_STRUCT(Joined, (), (token, seat, name))

struct NameCheck {
  std::string name;
  bool taken = false;
  // A name that returns to its seat, and differs from this one only in accents or punctuation.
  IfAny<std::string> similar;
};
BOOST_DESCRIBE_STRUCT(NameCheck, (), (name, taken, similar))

struct Picture {
  std::string_view media_type;
  std::string bytes;
};

// The fields that any command may carry, so that it can be sent again safely.
struct Numbering {
  std::optional<std::string> client;
  std::optional<std::int64_t> n;
};
BOOST_DESCRIBE_STRUCT(Numbering, (), (client, n))

BOOST_DEFINE_ENUM_CLASS(Outcome, done, refused, repeat)

struct Reply {
  static constexpr std::string_view type = "reply";
  Outcome result = Outcome::done;
  IfAny<std::int64_t> n;
  IfAny<Version> version;
  IfAny<Problem> error;
};
BOOST_DESCRIBE_STRUCT(Reply, (), (result, n, version, error))

struct SocketError {
  static constexpr std::string_view type = "error";
  IfAny<std::int64_t> n;
  Problem error;
};
BOOST_DESCRIBE_STRUCT(SocketError, (), (n, error))

struct Pong {
  static constexpr std::string_view type = "pong";
  Time now;
};
BOOST_DESCRIBE_STRUCT(Pong, (), (now))

struct HostCommand {
  static constexpr Sender sender = Sender::host;
};

struct Lock : HostCommand {
  static constexpr std::string_view type = "lock";
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(Lock, (), (on))

struct Remove : HostCommand {
  static constexpr std::string_view type = "remove";
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(Remove, (), (seat))

struct Restore : HostCommand {
  static constexpr std::string_view type = "restore";
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(Restore, (), (seat))

struct Free : HostCommand {
  static constexpr std::string_view type = "free";
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(Free, (), (seat))

struct Rename : HostCommand {
  static constexpr std::string_view type = "rename";
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Rename, (), (seat, name))

using RoomCommand = std::variant<Lock, Remove, Restore, Free, Rename>;

struct You {
  std::optional<SeatId> seat;
  std::optional<std::string> name;
  bool host = false;
};
BOOST_DESCRIBE_STRUCT(You, (), (seat, name, host))

struct GroupView {
  std::string code;
  IfAny<int> assignment;
  // The fields of the `start` command that the assignment asks for.
  IfAny<json::Raw> start;
};
BOOST_DESCRIBE_STRUCT(GroupView, (), (code, assignment, start))

struct RoomView {
  std::string code;
  std::string game;
  bool locked = false;
  std::size_t players = 0;
  Rejoin rejoin = Rejoin::device;
  bool solo = false;
  bool hosted = true;
  std::optional<std::string> background;
  std::string join_url;
  // True once the log is too long for another game to begin.
  IfAny<bool> record_full;
  IfAny<GroupView> group;
};
BOOST_DESCRIBE_STRUCT(RoomView, (),
                      (code, game, locked, players, rejoin, solo, hosted, background, join_url,
                       record_full, group))

struct RosterRow {
  SeatId seat{};
  std::string name;
  bool online = false;
  bool removed = false;
  bool bot = false;
  bool freed = false;
  IfAny<bool> watching;
};
BOOST_DESCRIBE_STRUCT(RosterRow, (), (seat, name, online, removed, bot, freed, watching))

}  // namespace parlour
