#pragma once

#include <boost/mp11/algorithm.hpp>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "base/series.hpp"
#include "rules/list_item.hpp"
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
//   G::Reason                           an enum of the finer causes that it gives with because()
//   G::Entry                            a line of its log, added with turn.log()
//   G::hooks                            which of the functions in Hooks, below, it has
//   G::Notices                          a variant of the types in notices.hpp that it hears
//   void notice(Turn<G>&, const N&)                      for each N of those
//   bool is_slow(const Table<G>&, const C&)              true to have C played on another thread,
//                                                        where it may not change the roster
//
// A command or query has `static constexpr std::string_view type` and `static constexpr Sender
// sender`. A query is answered on another thread, from a copy of the room. One that reads only a
// seat or two, and no log, is spared that by `static constexpr bool is_quick = true`.
namespace parlour {

// A leader is the host, or someone who plays alone.
enum class Sender { player, host, leader, anyone };

struct Nothing {};
BOOST_DESCRIBE_STRUCT(Nothing, (), ())

inline constexpr Nothing no_content;

// The functions that a game may have. Only those that it lists are called, and the build fails if
// the list and the functions disagree.
struct Hooks {
  // Verdict join(Turn<G>&) fills in turn.seat(), or refuses.
  bool join = false;
  // std::size_t seat_limit(const Table<G>&) is for rooms with fewer seats than `max_seats`.
  bool seat_limit = false;
  // Result<std::string> write_name(const Table<G>&, std::string tidy_name)
  bool write_name = false;
  // std::optional<Time> deadline(const Table<G>&) says when it next needs the clock.
  bool deadline = false;
  // bool needs_round_trips(const Table<G>&) says whether to ping every 2 s.
  bool needs_round_trips = false;
  // bool is_under_way(const Table<G>&) lets a game that logs as it goes finish with a full log.
  bool is_under_way = false;
  // HostView host_view(const Table<G>&) has its fields go beside `seats`.
  bool host_view = false;
  // DoorView door_view(const Table<G>&) is what shows before joining.
  bool door_view = false;
  // Result<A> answer(const Review<G>&, const Q&), for each Q of the variant G::Query.
  bool answer = false;
  // Results results(const Review<G>&) is export.json, beside `code`. A long list is a Series.
  bool results = false;
  // Sheet results_sheet(const Review<G>&) is export.csv.
  bool results_sheet = false;
  // Verdict take_list(Options&, const std::vector<ListItem>&) has a room use a saved list.
  bool take_list = false;
  // std::optional<std::string> goal(const Table<G>&) describes what a lone player has started, and
  // is equal for equal settings. Only a game that has it can be set as homework.
  bool goal = false;
  // void forget(Turn<G>&, SeatId) takes an erased player out of `shared` and the other seats.
  bool forget = false;
  // void forget_in_log(Entry&, SeatId) does the same for one entry of the log.
  bool forget_in_log = false;
};

struct Defaults {
  static constexpr Hooks hooks{};
  using Notices = std::variant<>;
  using Query = Nothing;
  using Reason = Nothing;
  using Options = Nothing;
  using Content = Nothing;
  using Seat = Nothing;
  using Entry = Nothing;
};

template <class G, class News>
inline constexpr bool hears = boost::mp11::mp_contains<typename G::Notices, News>::value;

template <class G>
struct Opening {
  const typename G::Options& options;
  const typename G::Content& content;
  RoomKind kind;
  Time date;
  Random& random;
};

// The table with its log, for what only reads: queries and exports. It only refers to these, so a
// Series may keep a copy.
template <class G>
struct Review : Table<G> {
  Series<typename G::Entry> log;
  Actor actor;
  Random& random;
};

template <class Message>
Verdict check_sender(const Actor& actor) {
  const bool needs_host =
      Message::sender == Sender::host || (Message::sender == Sender::leader && !actor.alone);
  if (needs_host && !actor.host) {
    return refuse(Code::host_only, "Only the host can do that.");
  }
  if (Message::sender == Sender::player && !actor.seat) {
    return refuse(Code::no_seat, "You have no seat in this room. Join it to play.");
  }
  return accept();
}

}  // namespace parlour
