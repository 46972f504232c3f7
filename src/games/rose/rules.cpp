#include "games/rose/rules.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::rose {
namespace {

Verdict check_guessable(const std::string& entry, Code code) {
  if (!letters_of(entry).empty()) return accept();
  return refuse(code, text::quote(entry) + " has no letter from A to Z to guess.")
      .because(Reason::nothing_to_guess, {{"entry", entry}});
}

Verdict check_own_word(const Table<Rose>& table, const std::string& entry) {
  if (table.shared().words.empty()) {
    return refuse(Refusal::unknown_category, "This room plays the built-in categories.");
  }
  return check_guessable(entry, Code::out_of_range);
}

std::vector<std::string> entries_of(const Table<Rose>& table, const std::string& category) {
  const auto built_in = std::ranges::find(table.content(), category, &Category::id);
  if (built_in != table.content().end()) return built_in->entries;

  std::vector<std::string> entries;
  for (const Item& word : table.shared().words) {
    if (!word.withdrawn) entries.push_back(word.text);
  }
  return entries;
}

// A host who keeps correcting a list never lets it run out, so what was dealt needs a bound.
void forget_unlisted(Dealt& dealt, const std::vector<std::string>& entries) {
  const std::set<std::string_view> listed(entries.begin(), entries.end());
  std::erase_if(dealt.entries, [&](const std::string& entry) { return !listed.contains(entry); });
}

void deal(Turn<Rose>& turn, const std::string& category) {
  Player& player = turn.seat();
  Dealt& dealt = player.dealt[category];
  std::vector<std::string> entries = entries_of(turn, category);
  if (dealt.entries.size() >= max_items) forget_unlisted(dealt, entries);

  const auto was_dealt = [&](const std::string& entry) { return dealt.entries.contains(entry); };
  if (std::ranges::all_of(entries, was_dealt)) dealt.entries.clear();
  std::erase_if(entries, was_dealt);
  if (entries.size() > 1) std::erase(entries, dealt.last);
  // Categories overlap: Mulan is a princess and a film.
  if (entries.size() > 1 && player.word) std::erase(entries, player.word->answer);

  dealt.last = turn.random().pick(entries);
  dealt.entries.insert(dealt.last);
  player.word = Word{.answer = dealt.last};
  player.category = category;
}

std::optional<char> letter_of(const Guess& guess) {
  const std::u32string characters = text::decode(text::tidy(guess.letter));
  return characters.size() == 1 ? text::plain_letter(characters[0]) : std::nullopt;
}

}  // namespace

std::vector<CategoryOffer> categories_for(const Table<Rose>& table, const Player& player) {
  if (!table.shared().words.empty()) return {{.id = std::string{custom_category}}};
  std::vector<CategoryOffer> offers;
  for (const Category& category : table.content()) {
    offers.push_back({category.id, category.needs_unlocking && player.score <= points_to_unlock});
  }
  return offers;
}

Result<Shared> open(const Opening<Rose>& opening) {
  if (!opening.options.words) return Shared{};

  Items given;
  for (const std::string& word : *opening.options.words) given.push_back({word});
  Result<Items> words = gather_items(std::move(given));
  if (!words) return words.problem();
  if (words->empty()) {
    return refuse(Code::bad_options, "The list has no words. Add one.").because(Reason::no_words);
  }
  for (const Item& word : *words) {
    const Verdict guessable = check_guessable(word.text, Code::bad_options);
    if (!guessable) return guessable.problem();
  }
  return Shared{std::move(*words)};
}

Verdict act(Turn<Rose>& turn, const Choose& choose) {
  const Player& player = turn.seat();
  const auto offers = categories_for(turn, player);
  const auto offer = std::ranges::find(offers, choose.category, &CategoryOffer::id);
  if (offer == offers.end()) {
    return refuse(Refusal::unknown_category, "This room has no such category.");
  }
  if (player.phase() == Phase::guessing) {
    return refuse(Refusal::word_in_progress, "Finish this word first, or give it up.");
  }
  if (offer->locked) {
    return refuse(Refusal::category_locked, "Score more than 50 points to unlock this category.");
  }

  const bool keeps_word = player.phase() == Phase::ready && player.category == choose.category;
  if (!keeps_word) deal(turn, choose.category);
  return accept();
}

Verdict act(Turn<Rose>& turn, const Guess& guess) {
  Player& player = turn.seat();
  if (!player.word || player.word->has_ended()) {
    return refuse(Refusal::not_playing, "There is no word to guess just now.");
  }
  const std::optional<char> letter = letter_of(guess);
  if (!letter) return refuse(Refusal::not_a_letter, "Guess one letter from A to Z.");

  Word& word = *player.word;
  if (word.tried.find(*letter) != std::string::npos) {
    return refuse(Refusal::already_guessed, "You have tried " + std::string{*letter} + " already.");
  }

  word.tried += *letter;
  if (word.phase() == Phase::lost) ++player.words_lost;
  if (word.phase() == Phase::won) {
    ++player.words_won;
    player.score += word.petals() * points_per_petal;
  }
  return accept();
}

Verdict act(Turn<Rose>& turn, const Next&) {
  const Player& player = turn.seat();
  if (player.phase() == Phase::choosing || player.phase() == Phase::ready) {
    return refuse(Refusal::not_playing, "Try a letter first.");
  }
  deal(turn, *player.category);
  return accept();
}

Verdict act(Turn<Rose>& turn, const AddItem& add) {
  if (Verdict good = check_own_word(turn, add.text); !good) return good;
  return add_item(turn.edit_shared().words, add);
}

Verdict act(Turn<Rose>& turn, const EditItem& edit) {
  if (Verdict good = check_own_word(turn, edit.text); !good) return good;
  return edit_item(turn.edit_shared().words, edit);
}

Verdict act(Turn<Rose>& turn, const WithdrawItem& withdraw) {
  return withdraw_item(turn.edit_shared().words, withdraw, 1);
}

}  // namespace parlour::rose
