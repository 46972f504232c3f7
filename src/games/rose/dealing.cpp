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
  entries.reserve(table.shared().words.size());
  for (const Item& word : table.shared().words) {
    entries.push_back({entries.size(), word.text, word.withdrawn});
  }
  return entries;
}

std::vector<ItemId> in_play(const Items& words, const std::string& set) {
  std::vector<ItemId> ids = word_set::members(set);
  std::erase_if(ids, [&](ItemId id) { return words.at(id).withdrawn; });
  return ids;
}

Word word_to_play(const Shared& shared, const Entry& entry) {
  const Settings& settings = shared.settings;
  Word word{.answer = std::string{entry.text}, .id = entry.id};
  if (!shared.words.empty()) word.clue = shared.words[entry.id].clue;
  if (settings.language || settings.small_letters) {
    word.layout = Alphabet{settings}.lay_out(entry.text);
  }
  if (settings.mode == Mode::spell) word.spelling = Spelling{};
  return word;
}

bool deal_missed_word(Turn<Rose>& turn) {
  Player& player = turn.seat();
  const Items& words = turn.shared().words;
  std::vector<ItemId> due = in_play(words, player.missed.due);
  if (due.empty()) {
    player.missed.due.clear();
    return false;
  }
  // The answer that has just been shown comes last.
  if (due.size() > 1) {
    std::erase_if(due, [&](ItemId id) { return id == player.word->id; });
  }
  const ItemId id = turn.random().pick(due);
  player.word = word_to_play(turn.shared(), {id, words[id].text});
  player.word->is_second_chance = true;
  // It would be there to copy.
  if (player.given_up == player.word->answer) player.given_up.reset();
  return true;
}

}  // namespace

void deal(Turn<Rose>& turn, const std::string& category) {
  if (deal_missed_word(turn)) return;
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

  player.word = word_to_play(turn.shared(), turn.random().pick(entries));
  player.category = category;
}

std::size_t own_words_left(const Items& words, const Player& player) {
  if (player.has_second_chance()) {
    return std::ranges::count_if(in_play(words, player.missed.due),
                                 [&](ItemId id) { return id != player.word->id; });
  }
  const auto deck = player.decks.find(std::string{custom_category});
  if (deck == player.decks.end()) return count_in_play(words);
  std::string begun = deck->second.played;
  if (player.word && player.word->id) word_set::add(begun, *player.word->id);
  return count_in_play(words) - in_play(words, begun).size();
}

std::size_t missed_on_offer(const Items& words, const Player& player) {
  if (player.missed.still.empty()) return 0;
  // Giving up the last word deals the first of the next pass, so the offer stands until it is
  // begun.
  const bool is_between_passes = player.phase() == Phase::ready && !player.has_second_chance() &&
                                 player.decks.at(*player.category).played.empty();
  const bool is_at_the_end = player.word->has_ended() && own_words_left(words, player) == 0;
  return is_between_passes || is_at_the_end ? in_play(words, player.missed.still).size() : 0;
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
