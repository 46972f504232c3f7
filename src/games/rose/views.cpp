#include "games/rose/views.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/rose/dealing.hpp"
#include "games/rose/languages.hpp"

namespace parlour::rose {
namespace {

std::vector<std::string> one_by_one(const std::u32string& letters) {
  std::vector<std::string> list;
  for (const char32_t letter : letters) list.push_back(text::encode({&letter, 1}));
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

std::vector<MissedWord> most_missed(const Table<Rose>& table) {
  constexpr std::size_t most_listed = 10;
  std::map<ItemId, int> counts;
  for (const Member& member : table.roster()) {
    if (member.removed) continue;
    for (const ItemId id : word_set::members(table.seat_of(member.seat).missed.ever)) ++counts[id];
  }
  std::vector<MissedWord> words;
  for (const auto& [id, players] : counts) {
    const Item& word = table.shared().words.at(id);
    if (!word.withdrawn) words.push_back({word.text, players});
  }
  std::ranges::stable_sort(words, std::greater{}, &MissedWord::players);
  words.resize(std::min(words.size(), most_listed));
  return words;
}

void show_word(SeatView& view, const Word& word) {
  Pattern pattern = word.pattern();
  view.pattern = std::move(pattern.text);
  view.given = std::move(pattern.given);
  view.unfound = std::move(pattern.unfound);
  view.right_to_left = pattern.right_to_left;
  view.clue = word.clue;
  view.hits = one_by_one(word.hits());
  view.misses = one_by_one(word.misses());
  view.petals = word.petals();
  view.points = view.petals * points_per_petal;
  if (view.phase == Phase::won || view.phase == Phase::lost) view.answer = word.answer;
  if (!word.spelling) return;
  view.say = word.answer;
  view.tries = word.spelling->wrong;
}

}  // namespace

SharedView shared_view(const Table<Rose>& table) {
  const auto& [words, settings] = table.shared();
  const Alphabet alphabet{settings};
  return {.words = words.empty() ? std::nullopt : std::optional{count_in_play(words)},
          .mode = settings.mode,
          .language = settings.language,
          .alphabet = alphabet.faces(),
          .right_to_left = !alphabet.keys().empty() && is_right_to_left(alphabet.keys().front()),
          .accents = settings.accents,
          .small_letters = settings.small_letters};
}

SeatView seat_view(const Table<Rose>& table, SeatId seat) {
  const Player& player = table.seat_of(seat);
  SeatView view{.phase = player.phase(),
                .category = player.category,
                .categories = categories_for(table, player),
                .score = player.score,
                .words_won = player.words_won,
                .words_left = words_left(table.shared().words, player),
                .given_up = player.given_up,
                .missed_words = missed_on_offer(table.shared().words, player),
                .second_chance = player.has_second_chance()};
  if (player.word) show_word(view, *player.word);
  return view;
}

HostView host_view(const Table<Rose>& table) {
  return {standings(table), table.shared().words, most_missed(table)};
}

Results results(const Review<Rose>& review) { return {standings(review)}; }

Sheet results_sheet(const Review<Rose>& review) {
  return {[review](const Sheet::Take& add) {
    add({"name", "words_won", "words_lost", "score", "words_given_up"});
    for (const Standing& row : standings(review)) {
      add({row.name, row.words_won, row.words_lost, row.score, row.words_given_up});
    }
  }};
}

}  // namespace parlour::rose
