#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/notices.hpp"
#include "rules/traits.hpp"
#include "rules/turn.hpp"

// A game is a struct G that derives from Defaults and names its types, and a few free functions
// beside it. Each type is a plain struct with a BOOST_DESCRIBE_STRUCT that lists all its fields.
//
// Every game has these:
//
//   G::traits                           its id, and how rooms treat it
//   G::Shared, G::Seat                  the state: one record, and one for each seat
//   G::Command, G::Refusal              a variant of commands, and an enum of its own codes
//   Result<Shared> open(const Opening<G>&)               the first state, or bad_options
//   Verdict act(Turn<G>&, const C&)                      for each command C
//   SharedView shared_view(const Table<G>&)              what everyone sees
//   SeatView seat_view(const Table<G>&, SeatId)          reads `shared` and that seat, no other
//
// And those of these that it needs:
//
//   G::Options, G::Content              what a host chooses, and the built-in words
//   Verdict join(Turn<G>&)                               fills in turn.seat(), or refuses
//   void notice(Turn<G>&, const N&)                      for any N of notices.hpp
//   std::optional<Time> deadline(const Table<G>&)        when it next needs the clock
//   bool needs_round_trips(const Table<G>&)              whether to ping every 2 s
//   Result<std::string> write_name(const Table<G>&, std::string tidy_name)
//   HostView host_view(const Table<G>&)                  its fields go beside `seats`
//   DoorView door_view(const Table<G>&)                  what shows before joining
//   G::Entry                            a line of its log, added with turn.log()
//   G::Query, a variant, and Result<A> answer(const Review<G>&, const Q&) for each Q
//   Results results(const Review<G>&)                    export.json, beside `code`
//   Sheet results_sheet(const Review<G>&)                export.csv
//
// A command or query has `static constexpr std::string_view type`, and `static constexpr Sender
// sender` unless it is a player's.
namespace parlour {

enum class Sender { player, host, anyone };

struct Nothing {};
BOOST_DESCRIBE_STRUCT(Nothing, (), ())

inline constexpr Nothing no_content;

struct Defaults {
  using Options = Nothing;
  using Content = Nothing;
  using Seat = Nothing;
  using Entry = Nothing;
};

template <class G>
struct Opening {
  const typename G::Options& options;
  const typename G::Content& content;
  RoomKind kind;
  Time now;
  Random& random;
};

// The table with its log, for what only reads: queries and exports.
template <class G>
struct Review : Table<G> {
  std::vector<typename G::Entry> log;
  Actor actor;
  Random& random;
};

template <class Message>
Verdict check_sender(const Actor& actor) {
  Sender sender = Sender::player;
  if constexpr (requires { Message::sender; }) sender = Message::sender;
  if (sender == Sender::host && !actor.host) {
    return refuse(Code::host_only, "Only the host can do that.");
  }
  if (sender == Sender::player && !actor.seat) {
    return refuse(Code::no_seat, "You have no seat in this room. Join it to play.");
  }
  return accept();
}

}  // namespace parlour
