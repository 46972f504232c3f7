#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/bingo/matching.hpp"
#include "games/bingo/state.hpp"

// Whose a fact is, and whom a note means.
namespace parlour::bingo {

struct Owners {
  // The names that the host gave.
  std::vector<std::string> listed;
  // The guests who wrote it. They are seats, so that a corrected name follows.
  std::vector<SeatId> writers;

  bool empty() const { return listed.empty() && writers.empty(); }
  std::vector<std::string> names(const Roster& roster) const;
  bool are_named_in(const Box& box, const Roster& roster, NameMatcher& matcher) const;
};

Owners owners_of(const Shared& shared, ItemId item);
// Beside the pool.
std::vector<Owners> owners_of_all(const Shared& shared);

void name_owners(Item& item, std::vector<std::string> names);

// The guest whose name is exactly this, as when it is picked from the list. It is quick enough to
// ask at every keystroke.
std::optional<SeatId> guest_named(const Roster& roster, const std::string& note);
// The same, or else the only guest whom the note can mean.
std::optional<SeatId> guest_meant(const Roster& roster, const std::string& note);

}  // namespace parlour::bingo
