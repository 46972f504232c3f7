#include "games/rose/views.hpp"

#include <algorithm>

#include "games/rose/dealing.hpp"

namespace parlour::rose {
namespace {

std::vector<std::string> one_by_one(const std::string& letters) {
  std::vector<std::string> list;
  for (const char letter : letters) list.emplace_back(1, letter);
  return list;
}

std::optional<std::size_t> words_left(const Items& words, const Player& player) {
  if (words.empty()) return std::nullopt;
  return own_words_left(words, player);
}

std::vector<Standing> standings(const Table<Rose>& table) {
  std::vector<Standing> rows;
  for (const Member& member : table.roster()) {
    if (member.removed) continue;
    const Player& player = table.seat_of(member.seat);
    rows.push_back({member.seat, member.name, player.words_won, player.words_lost, player.score,
                    player.words_given_up});
  }
  std::ranges::stable_sort(rows, std::greater{}, &Standing::score);
  for (std::size_t at = 0; at < rows.size() && rows[at].score > 0; ++at) {
    const bool ties = at > 0 && rows[at].score == rows[at - 1].score;
    rows[at].place = ties ? rows[at - 1].place : static_cast<int>(at) + 1;
  }
  return rows;
}

}  // namespace

SharedView shared_view(const Table<Rose>& table) {
  const Items& words = table.shared().words;
  return words.empty() ? SharedView{} : SharedView{count_in_play(words)};
}

SeatView seat_view(const Table<Rose>& table, SeatId seat) {
  const Player& player = table.seat_of(seat);
  SeatView view{.phase = player.phase(),
                .category = player.category,
                .categories = categories_for(table, player),
                .score = player.score,
                .words_won = player.words_won,
                .words_left = words_left(table.shared().words, player),
                .given_up = player.given_up};
  if (!player.word) return view;

  const Word& word = *player.word;
  view.pattern = word.pattern();
  view.hits = one_by_one(word.hits());
  view.misses = one_by_one(word.misses());
  view.petals = word.petals();
  view.points = word.petals() * points_per_petal;
  if (word.has_ended()) view.answer = word.answer;
  return view;
}

HostView host_view(const Table<Rose>& table) { return {standings(table), table.shared().words}; }

Results results(const Review<Rose>& review) { return {standings(review)}; }

Sheet results_sheet(const Review<Rose>& review) {
  Sheet sheet{{"name", "words_won", "words_lost", "score", "words_given_up"}};
  for (const Standing& row : standings(review)) {
    sheet.push_back({row.name, row.words_won, row.words_lost, row.score, row.words_given_up});
  }
  return sheet;
}

}  // namespace parlour::rose
