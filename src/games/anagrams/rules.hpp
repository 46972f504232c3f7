#pragma once

#include <variant>

#include "games/anagrams/content.hpp"
#include "games/anagrams/reasons.hpp"
#include "games/anagrams/state.hpp"
#include "rules/items.hpp"

namespace parlour::anagrams {

inline constexpr int default_seconds = 60;

struct Options {
  std::optional<std::vector<Words>> groups;
  std::optional<std::vector<WordEntry>> words;
  std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(Options, (), (groups, words, language))

struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Sender sender = Sender::leader;
  // Only a spelling list can do without it.
  std::optional<int> length;
  std::optional<int> seconds;
  std::optional<Vocabulary> vocabulary;
};
BOOST_DESCRIBE_STRUCT(Start, (), (length, seconds, vocabulary))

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
  using Content = Dictionary;
  using Setting = anagrams::Setting;
  using Shared = anagrams::Shared;
  using Seat = Player;
  using Entry = rounds::Entry<Setting>;
  using Command = std::variant<Start, Guess, Skip, rounds::Finish, rounds::ShowLeaders>;
  using Notices = std::variant<DeadlinePassed, CameOnline, SeatRemoved, LeftBehind>;
  using Refusal = anagrams::Refusal;
  using Reason = anagrams::Reason;
};

Verdict take_list(Options& options, const std::vector<ListItem>& list);
Result<Shared> open(const Opening<Anagrams>& opening);

bool is_slow(const Table<Anagrams>& table, const Start& start);
Verdict act(Turn<Anagrams>& turn, const Start& start);
Verdict act(Turn<Anagrams>& turn, const Guess& guess);
Verdict act(Turn<Anagrams>& turn, const Skip& skip);
void notice(Turn<Anagrams>& turn, const SeatRemoved& removed);

using rounds::deadline;
using rounds::goal;
using rounds::join;
using rounds::notice;

}  // namespace parlour::anagrams
