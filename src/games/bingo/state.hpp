#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/items.hpp"

namespace parlour::bingo {

inline constexpr int smallest_size = 3;
inline constexpr int usual_size = 4;
inline constexpr int largest_size = 5;
// A winner who makes a line again within this time had only slipped, and keeps their place.
inline constexpr Millis time_to_mend_a_slip = 120s;

struct Box {
  // Its fact's index in the pool, so that a correction shows on every card.
  std::size_t item = 0;
  bool marked = false;
  std::string note;
};
BOOST_DESCRIBE_STRUCT(Box, (), (item, marked, note))

struct LostBingo {
  int order = 0;
  Time at;
};
BOOST_DESCRIBE_STRUCT(LostBingo, (), (order, at))

struct Card {
  // Row by row.
  std::vector<Box> boxes;
  // Set while the card has a line, and higher for a later bingo. The winners follow from these,
  // so a mark never writes the shared record.
  std::optional<int> bingo_order;
  std::optional<LostBingo> lost_bingo;
  // Counts its marks and notes, so that a host who looks at it knows when to look again.
  std::int64_t changes = 0;
  // Whether a box has ever been marked.
  bool has_played = false;
};
BOOST_DESCRIBE_STRUCT(Card, (), (boxes, bingo_order, lost_bingo, changes, has_played))

struct Shared {
  std::string title;
  int size = usual_size;
  bool single_names = false;
  // Strangers share the standing room, so it names no winners.
  bool lists_winners = true;
  // Whether the pool began as the built-in one.
  bool built_in = false;
  bool revealed = false;
  Items items;

  std::size_t boxes_on_a_card() const { return static_cast<std::size_t>(size) * size; }
};
BOOST_DESCRIBE_STRUCT(Shared, (),
                      (title, size, single_names, lists_winners, built_in, revealed, items))

}  // namespace parlour::bingo
