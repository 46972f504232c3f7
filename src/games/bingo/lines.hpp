#pragma once

#include <vector>

#include "games/bingo/state.hpp"

namespace parlour::bingo {

// The cells of a row, a column or a diagonal, in rising order.
using Line = std::vector<int>;

// Rows first, then columns, then the two diagonals.
std::vector<Line> full_lines(const Card& card, int size);

}  // namespace parlour::bingo
