#pragma once

#include <optional>
#include <string>

#include "rules/items.hpp"

namespace parlour::rose {

// The words of one category that a player has begun since it last ran out.
struct Deck {
  // One bit for each word, four to a hex digit, because every guess saves this.
  std::string played;
  std::optional<ItemId> last;

  bool has_played(ItemId word) const;
  void play(ItemId word);
  void start_again() { played.clear(); }
};
BOOST_DESCRIBE_STRUCT(Deck, (), (played, last))

}  // namespace parlour::rose
