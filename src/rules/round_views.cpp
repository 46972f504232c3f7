#include "rules/round_views.hpp"

#include <array>
#include <cstdio>
#include <functional>
#include <map>

namespace parlour::rounds {

std::vector<Standing> rank(const Roster& roster, const std::vector<int>& scores, std::size_t most) {
  std::vector<std::size_t> order;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (!roster.at(at).removed) order.push_back(at);
  }
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(most, order.size()));
  std::ranges::partial_sort(order, end, {},
                            [&](std::size_t at) { return std::pair{-scores[at], at}; });
  order.erase(end, order.end());

  std::vector<Standing> rows;
  rows.reserve(order.size());
  for (const std::size_t at : order) rows.push_back({roster[at].seat, roster[at].name, scores[at]});
  return rows;
}

Standings standings(const Roster& roster, const std::vector<int>& scores,
                    const std::vector<SeatId>& absent) {
  Standings all;
  for (Standing& row : rank(roster, scores, scores.size())) {
    if (std::ranges::binary_search(absent, row.seat)) {
      all.absent.push_back({row.seat, std::move(row.name)});
    } else {
      all.players.push_back(std::move(row));
    }
  }
  return all;
}

std::size_t count_honoured(const Roster& roster, const std::vector<int>& scores,
                           const std::vector<SeatId>& absent) {
  std::map<int, std::size_t, std::greater<>> ties;
  std::size_t playing = 0;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (roster.at(at).removed || std::ranges::binary_search(absent, seat_at(at))) continue;
    ++playing;
    if (scores[at] > 0) ++ties[scores[at]];
  }

  std::size_t honoured = 0;
  for (const auto& [score, count] : ties) {
    const bool leads = honoured < max_leaders && 2 * (honoured + count) <= playing;
    if (honoured >= podium_places && !leads) break;
    honoured += count;
  }
  return honoured;
}

std::string list_of(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : "; ") + std::to_string(number);
  return text;
}

std::string iso_date(Time time) {
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day day{midnight};
  const std::chrono::hh_mm_ss clock{time - midnight};
  std::array<char, 64> text{};
  const int length = std::snprintf(
      text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02dZ", static_cast<int>(day.year()),
      static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
      static_cast<int>(clock.hours().count()), static_cast<int>(clock.minutes().count()),
      static_cast<int>(clock.seconds().count()));
  return {text.data(), static_cast<std::size_t>(length)};
}

}  // namespace parlour::rounds
