#include "rules/round_views.hpp"

namespace parlour::rounds {

std::vector<Standing> rank(const Roster& roster, const std::vector<int>& scores, std::size_t most) {
  std::vector<std::size_t> order;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (!roster.at(at).removed) order.push_back(at);
  }
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(most, order.size()));
  std::ranges::partial_sort(order, end, {}, [&](std::size_t at) {
    return std::pair{-scores[at], at};
  });
  order.erase(end, order.end());

  std::vector<Standing> rows;
  rows.reserve(order.size());
  for (const std::size_t at : order) rows.push_back({roster[at].seat, roster[at].name, scores[at]});
  return rows;
}

}  // namespace parlour::rounds
