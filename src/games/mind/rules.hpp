#pragma once

#include <variant>

#include "games/mind/log.hpp"
#include "games/mind/state.hpp"
#include "rules/game.hpp"

namespace parlour::mind {

inline constexpr std::size_t fewest_players = 2;
inline constexpr std::size_t most_players = 8;
// After this long, anyone may hand an absent seat to a bot.
inline constexpr Millis long_absence = 30s;

struct Options {
  std::optional<int> lowest_card;
  std::optional<int> seats;
  std::optional<bool> blind;
  // Once a game is won or lost, any player may start the next.
  std::optional<bool> rematch;
};
BOOST_DESCRIBE_STRUCT(Options, (), (lowest_card, seats, blind, rematch))

// This and AddBot are the host's, and any player's while the host is away.
struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Sender sender = Sender::anyone;
  // Without it, the game is played as the last one was.
  std::optional<bool> blind;
};
BOOST_DESCRIBE_STRUCT(Start, (), (blind))

// A spectator takes a free seat.
struct Sit {
  static constexpr std::string_view type = "sit";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(Sit, (), ())

struct AddBot {
  static constexpr std::string_view type = "add_bot";
  static constexpr Sender sender = Sender::anyone;
};
BOOST_DESCRIBE_STRUCT(AddBot, (), ())

struct Abandon {
  static constexpr std::string_view type = "abandon";
  static constexpr Sender sender = Sender::host;
};
BOOST_DESCRIBE_STRUCT(Abandon, (), ())

struct HandToBot {
  static constexpr std::string_view type = "hand_to_bot";
  static constexpr Sender sender = Sender::anyone;
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(HandToBot, (), (seat))

struct Ready {
  static constexpr std::string_view type = "ready";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(Ready, (), ())

struct Play {
  static constexpr std::string_view type = "play";
  static constexpr Sender sender = Sender::player;
  Card card{};
  int run = 0;
};
BOOST_DESCRIBE_STRUCT(Play, (), (card, run))

struct Hesitate {
  static constexpr std::string_view type = "hesitate";
  static constexpr Sender sender = Sender::player;
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(Hesitate, (), (on))

struct Stop {
  static constexpr std::string_view type = "stop";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(Stop, (), ())

struct Shuriken {
  static constexpr std::string_view type = "shuriken";
  static constexpr Sender sender = Sender::player;
  bool agree = true;
};
BOOST_DESCRIBE_STRUCT(Shuriken, (), (agree))

// The game that ended last.
struct Replay {
  static constexpr std::string_view type = "replay";
  static constexpr Sender sender = Sender::anyone;
};
BOOST_DESCRIBE_STRUCT(Replay, (), ())

BOOST_DEFINE_ENUM_CLASS(Refusal, too_few_players, not_absent, not_focusing, stale, not_your_lowest,
                        not_playing, no_shuriken)

struct Mind : Defaults {
  static constexpr Traits traits{.id = "mind",
                                 .max_seats = most_players,
                                 .may_rejoin_by_name = false,
                                 .real_time = true,
                                 .takes_spectators = true,
                                 .tables = TableSizes{3, 4, R"({"seats": 8, "rematch": true})"}};
  static constexpr Hooks hooks{.join = true,
                               .seat_limit = true,
                               .deadline = true,
                               .needs_round_trips = true,
                               .is_under_way = true,
                               .door_view = true,
                               .answer = true,
                               .results = true,
                               .results_sheet = true,
                               .forget = true,
                               .forget_in_log = true};
  using Options = mind::Options;
  using Shared = mind::Shared;
  using Seat = Player;
  using Entry = mind::Entry;
  using Command =
      std::variant<Start, AddBot, Abandon, HandToBot, Ready, Play, Hesitate, Stop, Shuriken, Sit>;
  using Query = std::variant<Replay>;
  using Notices = std::variant<DeadlinePassed, Restarted, CameOnline, WentOffline, HeardFrom,
                               SeatRemoved, SeatRestored, WantsToPlay, LeftBehind>;
  using Refusal = mind::Refusal;
};

// lobby.cpp
Result<Shared> open(const Opening<Mind>& opening);
Verdict join(Turn<Mind>& turn);
Verdict act(Turn<Mind>& turn, const AddBot& add);
Verdict act(Turn<Mind>& turn, const Start& start);
Verdict act(Turn<Mind>& turn, const Abandon& abandon);
void notice(Turn<Mind>& turn, const LeftBehind& news);
void forget(Turn<Mind>& turn, SeatId seat);

// spectators.cpp
Verdict act(Turn<Mind>& turn, const Sit& sit);
void notice(Turn<Mind>& turn, const WantsToPlay& news);

// rules.cpp
Verdict act(Turn<Mind>& turn, const Ready& ready);
Verdict act(Turn<Mind>& turn, const Play& play);
Verdict act(Turn<Mind>& turn, const Hesitate& hesitate);
Verdict act(Turn<Mind>& turn, const Stop& stop);
Verdict act(Turn<Mind>& turn, const Shuriken& shuriken);
std::optional<Time> deadline(const Table<Mind>& table);
void notice(Turn<Mind>& turn, const DeadlinePassed& news);

// presence.cpp
Verdict act(Turn<Mind>& turn, const HandToBot& hand);
void notice(Turn<Mind>& turn, const WentOffline& news);
void notice(Turn<Mind>& turn, const CameOnline& news);
void notice(Turn<Mind>& turn, const HeardFrom& news);
void notice(Turn<Mind>& turn, const SeatRemoved& news);
void notice(Turn<Mind>& turn, const SeatRestored& news);
void notice(Turn<Mind>& turn, const Restarted& news);

// record.cpp
void forget_in_log(Entry& entry, SeatId seat);

inline std::size_t seat_limit(const Table<Mind>& table) { return table.shared().seats; }
inline bool is_under_way(const Table<Mind>& table) { return table.shared().is_under_way(); }
inline bool needs_round_trips(const Table<Mind>& table) { return is_under_way(table); }

}  // namespace parlour::mind
