#include "games/bingo/lines.hpp"

#include <algorithm>
#include <ranges>

namespace parlour::bingo {

std::vector<Line> full_lines(const Card& card, int size) {
  std::vector<Line> lines;
  if (card.boxes.empty()) return lines;
  const auto keep_if_full = [&](int first, int step) {
    const auto cells = std::views::iota(0, size) |
                       std::views::transform([=](int at) { return first + at * step; });
    if (std::ranges::all_of(cells, [&](int cell) { return card.boxes[cell].marked; })) {
      lines.emplace_back(cells.begin(), cells.end());
    }
  };
  for (int row = 0; row < size; ++row) keep_if_full(row * size, 1);
  for (int column = 0; column < size; ++column) keep_if_full(column, size);
  keep_if_full(0, size + 1);
  keep_if_full(size - 1, size - 1);
  return lines;
}

}  // namespace parlour::bingo
