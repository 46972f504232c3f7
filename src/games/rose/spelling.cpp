#include "games/rose/spelling.hpp"

#include <algorithm>

namespace parlour::rose {

std::vector<std::size_t> places_right(const Letters& answer, const Letters& tried) {
  // The fewest letters to change, add or drop to make the rest of one into the rest of the other.
  std::vector edits(answer.size() + 1, std::vector<std::size_t>(tried.size() + 1));
  const auto side_by_side = [&](std::size_t a, std::size_t t) {
    return edits[a + 1][t + 1] + (answer[a] == tried[t] ? 0 : 1);
  };
  for (std::size_t a = answer.size() + 1; a-- > 0;) {
    for (std::size_t t = tried.size() + 1; t-- > 0;) {
      edits[a][t] = a == answer.size() || t == tried.size()
                        ? answer.size() - a + tried.size() - t
                        : std::min({side_by_side(a, t), edits[a + 1][t] + 1, edits[a][t + 1] + 1});
    }
  }

  std::vector<std::size_t> right;
  for (std::size_t a = 0, t = 0; a < answer.size() && t < tried.size();) {
    if (edits[a][t] == side_by_side(a, t)) {
      if (answer[a] == tried[t]) right.push_back(a);
      ++a;
      ++t;
    } else if (edits[a][t] == edits[a + 1][t] + 1) {
      ++a;
    } else {
      ++t;
    }
  }
  return right;
}

}  // namespace parlour::rose
