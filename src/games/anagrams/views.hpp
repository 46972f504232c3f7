#pragma once

#include "games/anagrams/rules.hpp"
#include "rules/round_views.hpp"

namespace parlour::anagrams {

struct SharedView : rounds::SharedView<Setting> {
  std::vector<int> lengths;
  // The words are the host's, and they are a spelling list.
  bool own_groups = false;
  bool spelling = false;
  std::optional<std::string> language;
};
BOOST_DESCRIBE_STRUCT(SharedView, (rounds::SharedView<Setting>),
                      (lengths, own_groups, spelling, language))

struct Missed {
  std::string word;
  Words anagrams;
  IfAny<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(Missed, (), (word, anagrams, clue))

struct SeatView : rounds::SeatView<Setting> {
  std::optional<std::string> word;
  std::size_t left = 0;
  // For this word, in the order found, and those among them that were a bonus.
  Words found;
  Words bonus;
  bool done = false;
  IfAny<std::vector<Missed>> missed;
  Words tiles;
  std::optional<std::string> clue;
  // The shape of each word that is left of a spelling list.
  Words blanks;
  // In the round, as the list spells it.
  std::optional<std::string> last_found;
};
BOOST_DESCRIBE_STRUCT(SeatView, (rounds::SeatView<Setting>),
                      (word, left, found, bonus, done, missed, tiles, clue, blanks, last_found))

SharedView shared_view(const Table<Anagrams>& table);
SeatView seat_view(const Table<Anagrams>& table, SeatId seat);

using rounds::host_view;
using rounds::results;
using rounds::results_sheet;

}  // namespace parlour::anagrams
