// The input opens a room. Options that a game accepts must give one that can be joined and stored.
#include "fuzzed_match.hpp"

void parlour::fuzz::try_input(std::string_view input) {
  std::optional<FuzzedMatch> match = FuzzedMatch::open(input);
  if (!match) return;
  match->join("Ada Example");
  match->restart();
  match->check_views_and_exports();
}
