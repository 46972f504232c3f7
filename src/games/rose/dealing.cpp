#include "games/rose/dealing.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace parlour::rose {
namespace {

struct Entry {
  ItemId id = 0;
  std::string_view text;
  bool withdrawn = false;
};

std::vector<Entry> entries_of(const Table<Rose>& table, std::string_view category) {
  std::vector<Entry> entries;
  const auto built_in = std::ranges::find(table.content(), category, &Category::id);
  if (built_in != table.content().end()) {
    for (const std::string& text : built_in->entries) entries.push_back({entries.size(), text});
    return entries;
  }
  for (const Item& word : table.shared().words) {
    entries.push_back({entries.size(), word.text, word.withdrawn});
  }
  return entries;
}

}  // namespace

void deal(Turn<Rose>& turn, const std::string& category) {
  Player& player = turn.seat();
  Deck& deck = player.decks[category];
  std::vector<Entry> entries = entries_of(turn, category);
  std::erase_if(entries, [](const Entry& entry) { return entry.withdrawn; });

  const auto was_played = [&](const Entry& entry) { return deck.has_played(entry.id); };
  if (std::ranges::all_of(entries, was_played)) deck.start_again();
  std::erase_if(entries, was_played);
  if (entries.size() > 1) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.id == deck.last; });
  }
  // Categories overlap: Mulan is a princess and a film.
  if (entries.size() > 1 && player.word) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.text == player.word->answer; });
  }

  const Entry& drawn = turn.random().pick(entries);
  player.word = Word{.answer = std::string{drawn.text}, .id = drawn.id};
  player.category = category;
}

std::size_t own_words_left(const Items& words, const Player& player) {
  const auto deck = player.decks.find(std::string{custom_category});
  if (deck == player.decks.end()) return count_in_play(words);
  std::size_t left = 0;
  for (ItemId id = 0; id < words.size(); ++id) {
    const bool in_hand = player.word && player.word->id == id;
    if (!words[id].withdrawn && !in_hand && !deck->second.has_played(id)) ++left;
  }
  return left;
}

void convert_dealt_texts(const Table<Rose>& table, Player& player) {
  for (const auto& [category, texts] : player.dealt) {
    Deck& deck = player.decks[category];
    std::optional<ItemId> last;
    for (const Entry& entry : entries_of(table, category)) {
      const bool in_hand =
          player.word && player.category == category && player.word->answer == entry.text;
      if (in_hand) player.word->id = entry.id;
      if (in_hand && player.phase() == Phase::ready) continue;
      if (texts.entries.contains(entry.text)) deck.play(entry.id);
      if (texts.last == entry.text) last = entry.id;
    }
    deck.last = last;
  }
  player.dealt.clear();
}

}  // namespace parlour::rose
