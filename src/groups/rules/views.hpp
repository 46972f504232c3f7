#pragma once

#include "groups/rules/rules.hpp"

namespace parlour::groups {

struct SharedView {
  std::string title;
  std::string kind;
  bool has_register = false;
  bool pictures = false;
  std::optional<std::string> time_zone;
  std::optional<Time> names_shown_until;
  std::optional<Activity> activity;
};
BOOST_DESCRIBE_STRUCT(SharedView, (),
                      (title, kind, has_register, pictures, time_zone, names_shown_until, activity))

struct Current {
  std::string game;
  RoomCode code;
  // From 1, where there are several.
  IfAny<std::size_t> table;
};
BOOST_DESCRIBE_STRUCT(Current, (), (game, code, table))

struct OwnAssignment {
  int id = 0;
  std::string title;
  std::string game;
  std::optional<Time> due;
  int times = 0;
  int done = 0;
  bool late = false;
};
BOOST_DESCRIBE_STRUCT(OwnAssignment, (), (id, title, game, due, times, done, late))

struct SeatView {
  std::optional<Current> current;
  std::vector<OwnAssignment> assignments;
};
BOOST_DESCRIBE_STRUCT(SeatView, (), (current, assignments))

struct MemberProgress {
  SeatId seat{};
  int done = 0;
  // Some of what was asked for was done after it was due.
  bool late = false;
};
BOOST_DESCRIBE_STRUCT(MemberProgress, (), (seat, done, late))

struct SetAssignment {
  int id = 0;
  std::string title;
  std::string game;
  Time set_at;
  std::optional<Time> due;
  int times = 0;
  std::vector<MemberProgress> members;
};
BOOST_DESCRIBE_STRUCT(SetAssignment, (), (id, title, game, set_at, due, times, members))

struct Waiting {
  SeatId seat{};
  Time until;
};
BOOST_DESCRIBE_STRUCT(Waiting, (), (seat, until))

struct HostView {
  std::vector<ListSummary> lists;
  std::vector<SetAssignment> assignments;
  // Those whose wrong pictures have earned a wait, which may be over.
  std::vector<Waiting> waiting;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (lists, assignments, waiting))

struct DoorView {
  std::string title;
  std::string kind;
  bool has_register = false;
  bool pictures = false;
  // Filled in only for a caller who may see the names.
  std::optional<std::vector<NamedSeat>> members;
};
BOOST_DESCRIBE_STRUCT(DoorView, (), (title, kind, has_register, pictures, members))

SharedView shared_view(const Table<Group>& table);
SeatView seat_view(const Table<Group>& table, SeatId seat);
HostView host_view(const Table<Group>& table);
DoorView door_view(const Table<Group>& table);

}  // namespace parlour::groups
