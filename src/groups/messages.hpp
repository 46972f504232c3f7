#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rooms/messages.hpp"

// The bodies of a group's own routes, and their answers.
namespace parlour::groups {

BOOST_DEFINE_ENUM_CLASS(Reason, name_waits, no_such_list, no_such_assignment, no_such_member,
                        takes_no_list, not_for_homework, too_many_lists, too_many_assignments,
                        group_too_large, no_register, repeated_name)

struct SeatRequest {
  std::optional<std::string> name;
  std::optional<std::string> key;
  std::optional<SeatId> seat;
  std::optional<std::vector<int>> pictures;
  std::optional<bool> watch;
};
BOOST_DESCRIBE_STRUCT(SeatRequest, (), (name, key, seat, pictures, watch))

// A host has no seat.
struct Admitted {
  std::string token;
  std::optional<SeatId> seat;
  std::optional<std::string> name;
  // Whether the seat is new. The answer's status says this, so it is not a field.
  bool is_new = false;
};
BOOST_DESCRIBE_STRUCT(Admitted, (), (token, seat, name))

struct Keyed {
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(Keyed, (), (key))

struct Issued {
  std::string token;
};
BOOST_DESCRIBE_STRUCT(Issued, (), (token))

struct NamedSeat {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedSeat, (), (seat, name))

struct NewMembers {
  std::vector<std::string> names;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(NewMembers, (), (names, key))

struct Enrolled {
  std::vector<NamedSeat> members;
};
BOOST_DESCRIBE_STRUCT(Enrolled, (), (members))

struct Card {
  SeatId seat{};
  std::string name;
  std::optional<std::vector<int>> pictures;
  std::string token;
};
BOOST_DESCRIBE_STRUCT(Card, (), (seat, name, pictures, token))

struct Cards {
  std::vector<Card> cards;
};
BOOST_DESCRIBE_STRUCT(Cards, (), (cards))

using ListLine = std::variant<std::string, ListItem>;

struct NewList {
  std::string title;
  std::vector<ListLine> items;
};
BOOST_DESCRIBE_STRUCT(NewList, (), (title, items))

struct SavedList {
  std::string id;
  std::string title;
  Time saved_at;
  std::vector<ListLine> items;
  // Not a field, as with Admitted.
  bool is_new = false;
};
BOOST_DESCRIBE_STRUCT(SavedList, (), (id, title, saved_at, items))

struct NewActivity {
  std::string game;
  std::optional<json::Value> options;
  std::optional<std::string> list;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(NewActivity, (), (game, options, list, key))

struct ActivityRooms {
  std::vector<std::string> codes;
};
BOOST_DESCRIBE_STRUCT(ActivityRooms, (), (codes))

struct NewAssignment {
  std::string title;
  std::string game;
  std::optional<json::Value> options;
  std::optional<std::string> list;
  std::optional<json::Value> start;
  int times = 0;
  std::optional<Time> due;
  std::optional<std::vector<SeatId>> seats;
  std::optional<std::string> key;
};
BOOST_DESCRIBE_STRUCT(NewAssignment, (),
                      (title, game, options, list, start, times, due, seats, key))

struct Assigned {
  int id = 0;
};
BOOST_DESCRIBE_STRUCT(Assigned, (), (id))

struct DeskRoom {
  std::string code;
  std::string game;
  std::optional<std::string> title;
  Time opened_at;
};
BOOST_DESCRIBE_STRUCT(DeskRoom, (), (code, game, title, opened_at))

struct DeskPage {
  std::vector<DeskRoom> rooms;
  // Give it as `after` for the next page.
  std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(DeskPage, (), (rooms, next))

}  // namespace parlour::groups
