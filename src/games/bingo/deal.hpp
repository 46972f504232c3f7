#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/bingo/rules.hpp"

namespace parlour::bingo {

// The facts of one card, row by row, as indexes in the pool.
using Hand = std::vector<std::size_t>;

// The player's own facts are dealt only if the card cannot be filled without them.
Hand deal_hand(const Shared& shared, const std::string& player, Random& random);

// Gives each of these seats its card. Where guests wrote the facts, they are shared out evenly.
void give_cards(Turn<Bingo>& turn, const std::vector<SeatId>& seats);

// No two are the same.
std::vector<Hand> deal_hands(const Shared& shared, std::size_t count, Random& random);

}  // namespace parlour::bingo
