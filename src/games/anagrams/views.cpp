#include "games/anagrams/views.hpp"

#include "base/text.hpp"
#include "games/anagrams/deal.hpp"
#include "games/anagrams/spellings.hpp"

namespace parlour::anagrams {
namespace {

// Of the words that the player has seen, the one left open included.
std::vector<Missed> missed_by(const Player& player, const std::vector<Puzzle>& deck) {
  std::vector<Missed> missed;
  if (!player.in_round) return missed;
  const WordSet found = set_of(player.found);
  for (std::size_t place = 0; place <= player.place && place < deck.size(); ++place) {
    Words left = deck[place].left_after(found);
    if (!left.empty()) missed.push_back({deck[place].word, std::move(left), deck[place].clue});
  }
  return missed;
}

// In a group of anagrams a vowel sign may move to another letter, so it is a tile of its own.
Words tiles_on_show(const Puzzle& puzzle, bool is_spelling) {
  if (is_spelling) return text::graphemes(puzzle.word);
  Words tiles;
  for (const char32_t each : text::decode(puzzle.word)) tiles.push_back(text::encode({&each, 1}));
  return tiles;
}

}  // namespace

SharedView shared_view(const Table<Anagrams>& table) {
  SharedView view{rounds::view_round(table)};
  const Shared& shared = table.shared();
  for (const Shelf& shelf : groups_on_offer(shared, table.content())) {
    view.lengths.push_back(shelf.length);
  }
  view.own_groups = !shared.own_groups.empty();
  view.spelling = shared.is_spelling;
  view.language = shared.language;
  if (!view.own_groups) view.language = "en";
  return view;
}

SeatView seat_view(const Table<Anagrams>& table, SeatId seat) {
  const Shared& shared = table.shared();
  const Player& player = table.seat_of(seat);
  SeatView view{rounds::view_score(table, seat)};
  view.done = player.is_done(shared);
  if (!player.found.empty()) view.last_found = player.found.back();
  if (shared.clock.phase == rounds::Phase::over) view.missed = missed_by(player, shared.deck);
  if (!player.in_round || view.done || shared.clock.phase == rounds::Phase::countdown) return view;

  const Puzzle& puzzle = shared.deck.at(player.place);
  view.word = puzzle.word;
  view.tiles = tiles_on_show(puzzle, shared.is_spelling);
  view.clue = puzzle.clue;
  const Words left = puzzle.left_after(set_of(player.found));
  view.left = left.size();
  if (shared.is_spelling) std::ranges::transform(left, std::back_inserter(view.blanks), blanks_for);
  const WordSet anagrams = set_of(puzzle.anagrams);
  for (const std::string& word : player.found) {
    const bool is_bonus = holds(puzzle.bonus, word);
    if (is_bonus) view.bonus.push_back(word);
    if (is_bonus || anagrams.contains(word)) view.found.push_back(word);
  }
  return view;
}

}  // namespace parlour::anagrams
