#pragma once

#include <optional>
#include <string>
#include <vector>

#include "groups/messages.hpp"
#include "rooms/codes.hpp"
#include "rooms/secrets.hpp"

namespace parlour::groups {

// What the pages call the group. `class` is a word of C++, so this is text.
inline constexpr std::string_view class_kind = "class";
inline constexpr std::string_view party_kind = "party";

// The request that made something, so that the same one gets the same answer.
struct KeyedRequest {
  TokenHash key;
  TokenHash fingerprint;

  static KeyedRequest of(const std::string& key, const std::vector<std::string>& fields);
};
BOOST_DESCRIBE_STRUCT(KeyedRequest, (), (key, fingerprint))

struct Activity {
  std::string game;
  std::vector<RoomCode> codes;
  // For a game that is played at tables: the members who are sent to each of `codes`.
  IfAny<std::vector<std::vector<SeatId>>> tables;

  // An index of `codes`. A member who has not been online yet has no table.
  std::optional<std::size_t> room_of(SeatId member) const;
};
BOOST_DESCRIBE_STRUCT(Activity, (), (game, codes, tables))

// How many tables a request asked for, so that it asks for as many when it is sent again.
struct TableCount {
  TokenHash key;
  std::size_t count = 0;
};
BOOST_DESCRIBE_STRUCT(TableCount, (), (key, count))

struct ListSummary {
  std::string id;
  std::string title;
  std::size_t count = 0;
  Time saved_at;
};
BOOST_DESCRIBE_STRUCT(ListSummary, (), (id, title, count, saved_at))

struct ListEntry {
  ListSummary summary;
  // The room's document that holds the items.
  int document = 0;
};
BOOST_DESCRIBE_STRUCT(ListEntry, (), (summary, document))

struct Assignment {
  // Also the number of the room's document that says how to open a room for it.
  int id = 0;
  std::string title;
  std::string game;
  Time set_at;
  std::optional<Time> due;
  int times = 0;
  // In order. Without it, the assignment is everyone's.
  std::optional<std::vector<SeatId>> seats;
  IfAny<KeyedRequest> made_by;

  bool is_for(SeatId seat) const;
};
BOOST_DESCRIBE_STRUCT(Assignment, (), (id, title, game, set_at, due, times, seats, made_by))

struct Shared {
  std::string title;
  std::string kind;
  bool has_register = false;
  bool pictures = false;
  std::optional<std::string> time_zone;
  std::optional<Time> names_shown_until;

  std::optional<Activity> activity;
  // The latest rooms that everyone has left. They read this to finish what was under way.
  std::vector<RoomCode> ended;
  std::vector<TableCount> table_counts;

  std::vector<ListEntry> lists;
  std::vector<Assignment> assignments;
  int last_document = 0;
  // How many times the hosts' tokens were ended. The group's rooms then end theirs.
  int hosts_generation = 0;

  bool shows_names(Time date) const;
  bool has_ended(const RoomCode& room) const;
  void end_activity();
};
BOOST_DESCRIBE_STRUCT(Shared, (),
                      (title, kind, has_register, pictures, time_zone, names_shown_until, activity,
                       ended, lists, assignments, last_document, hosts_generation, table_counts))

struct Done {
  int assignment = 0;
  int times = 0;
  int on_time = 0;

  bool operator==(const Done&) const = default;
};
BOOST_DESCRIBE_STRUCT(Done, (), (assignment, times, on_time))

struct Seat {
  std::vector<int> pictures;
  int wrong_tries = 0;
  std::optional<Time> waits_until;
  // The card's token is made from this, so that a second printing gives the same card.
  std::string card_secret;
  // How many times the member's tokens were ended. The group's rooms then end theirs.
  int generation = 0;
  IfAny<KeyedRequest> enrolled_by;
  // As last read from the results, in order of assignment.
  std::vector<Done> done;

  Millis wait_left(Time date) const;
};
BOOST_DESCRIBE_STRUCT(Seat, (),
                      (pictures, wrong_tries, waits_until, card_secret, generation, enrolled_by,
                       done))

inline constexpr Millis names_shown_for = 1h;
inline constexpr Millis longest_wait = 15min;

}  // namespace parlour::groups
