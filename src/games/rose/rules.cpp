#include "games/rose/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/rose/dealing.hpp"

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

void begin_word(Player& player) {
  player.given_up.reset();
  if (const auto id = player.word->id) player.decks[*player.category].play(*id);
}

enum class Ending { won, lost, given_up };

// Every word that was begun ends here.
void end_word(Turn<Rose>& turn, Ending ending) {
  Player& player = turn.seat();
  switch (ending) {
    case Ending::won:
      ++player.words_won;
      player.score += player.word->petals() * points_per_petal;
      break;
    case Ending::lost:
      ++player.words_lost;
      break;
    case Ending::given_up:
      ++player.words_given_up;
      player.given_up = player.word->answer;
      break;
  }

  const int right = ending == Ending::won ? 1 : 0;
  Played played{.words = {{player.word->answer, right, 1 - right}}, .is_whole_sitting = false};
  if (own_words_left(turn.shared().words, player) == 0) played.goal = goal(turn);
  turn.record(turn.seat_id(), std::move(played));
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

Verdict take_list(Options& options, const std::vector<ListItem>& list) {
  options.words.emplace();
  for (const ListItem& item : list) options.words->push_back(item.text);
  return accept();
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

std::optional<std::string> goal(const Table<Rose>& table) {
  if (table.shared().words.empty()) return std::nullopt;
  return "one pass";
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

  if (word.phase() == Phase::ready) begin_word(player);
  word.tried += *letter;
  if (word.phase() == Phase::won) end_word(turn, Ending::won);
  if (word.phase() == Phase::lost) end_word(turn, Ending::lost);
  return accept();
}

Verdict act(Turn<Rose>& turn, const Next&) {
  const Player& player = turn.seat();
  if (player.phase() == Phase::choosing || player.phase() == Phase::ready) {
    return refuse(Refusal::not_playing, "Try a letter first.");
  }
  if (player.phase() == Phase::guessing) end_word(turn, Ending::given_up);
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

void notice(Turn<Rose>& turn, const Restarted&) {
  for (const Member& member : turn.roster()) {
    if (turn.seat_of(member.seat).dealt.empty()) continue;
    convert_dealt_texts(turn, turn.edit_seat(member.seat));
  }
}

}  // namespace parlour::rose
