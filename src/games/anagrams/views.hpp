#pragma once

#include "games/anagrams/rules.hpp"
#include "rules/round_views.hpp"

namespace parlour::anagrams {

struct SharedView : rounds::SharedView<Setting> {
  std::vector<int> lengths;
  bool own_groups = false;
};
BOOST_DESCRIBE_STRUCT(SharedView, (rounds::SharedView<Setting>), (lengths, own_groups))

struct Missed {
  std::string word;
  Words anagrams;
};
BOOST_DESCRIBE_STRUCT(Missed, (), (word, anagrams))

struct SeatView : rounds::SeatView<Setting> {
  std::optional<std::string> word;
  std::size_t left = 0;
  // For this word, in the order found, and those among them that were a bonus.
  Words found;
  Words bonus;
  bool done = false;
  IfAny<std::vector<Missed>> missed;
};
BOOST_DESCRIBE_STRUCT(SeatView, (rounds::SeatView<Setting>),
                      (word, left, found, bonus, done, missed))

SharedView shared_view(const Table<Anagrams>& table);
SeatView seat_view(const Table<Anagrams>& table, SeatId seat);

using rounds::host_view;
using rounds::results;
using rounds::results_sheet;

}  // namespace parlour::anagrams
