#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/bingo/state.hpp"

namespace parlour::bingo {

// The facts of one card, row by row, as indexes in the pool.
using Hand = std::vector<std::size_t>;

// The player's own facts are dealt only if the card cannot be filled without them.
Hand deal_hand(const Shared& shared, std::string_view player, Random& random);

// No two are the same.
std::vector<Hand> deal_hands(const Shared& shared, std::size_t count, Random& random);

}  // namespace parlour::bingo
