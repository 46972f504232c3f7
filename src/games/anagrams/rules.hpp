#pragma once

#include <variant>

#include "games/anagrams/content.hpp"
#include "games/anagrams/reasons.hpp"
#include "games/anagrams/state.hpp"

namespace parlour::anagrams {

inline constexpr int default_seconds = 60;

struct Options {
  std::optional<std::vector<Words>> groups;
};
BOOST_DESCRIBE_STRUCT(Options, (), (groups))

struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Sender sender = Sender::leader;
  int length = 0;
  std::optional<int> seconds;
};
BOOST_DESCRIBE_STRUCT(Start, (), (length, seconds))

struct Guess {
  static constexpr std::string_view type = "guess";
  static constexpr Sender sender = Sender::player;
  std::string word;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(Guess, (), (word, round))

struct Skip {
  static constexpr std::string_view type = "skip";
  static constexpr Sender sender = Sender::player;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(Skip, (), (round))

BOOST_DEFINE_ENUM_CLASS(Refusal, not_playing, is_prompt, already_found, wrong_letters, not_a_word,
                        stale)

struct Anagrams : Defaults {
  static constexpr Traits traits{.id = "anagrams"};
  static constexpr Hooks hooks{.join = true,
                               .deadline = true,
                               .host_view = true,
                               .results = true,
                               .results_sheet = true,
                               .take_list = true,
                               .goal = true,
                               .forget_in_log = true};
  using Options = anagrams::Options;
  using Content = Shelves;
  using Setting = anagrams::Setting;
  using Shared = anagrams::Shared;
  using Seat = Player;
  using Entry = rounds::Entry<Setting>;
  using Command = std::variant<Start, Guess, Skip, rounds::Finish, rounds::ShowLeaders>;
  using Notices = std::variant<DeadlinePassed, CameOnline, SeatRemoved, LeftBehind>;
  using Refusal = anagrams::Refusal;
  using Reason = anagrams::Reason;
};

const Shelves& groups_on_offer(const Table<Anagrams>& table);

Verdict take_list(Options& options, const std::vector<ListItem>& list);
Result<Shared> open(const Opening<Anagrams>& opening);

Verdict act(Turn<Anagrams>& turn, const Start& start);
Verdict act(Turn<Anagrams>& turn, const Guess& guess);
Verdict act(Turn<Anagrams>& turn, const Skip& skip);
void notice(Turn<Anagrams>& turn, const SeatRemoved& removed);

using rounds::deadline;
using rounds::goal;
using rounds::join;
using rounds::notice;

}  // namespace parlour::anagrams
