#include "games/rose/rules.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/rose/dealing.hpp"
#include "games/rose/setup.hpp"
#include "games/rose/spelling.hpp"

namespace parlour::rose {
namespace {

std::vector<std::string_view> all_entries(const Items& words, const Categories& built_in) {
  std::vector<std::string_view> entries;
  for (const Item& word : words) entries.emplace_back(word.text);
  if (!words.empty()) return entries;
  for (const Category& category : built_in) {
    entries.insert(entries.end(), category.entries.begin(), category.entries.end());
  }
  return entries;
}

Verdict admit_own_word(Turn<Rose>& turn, const std::string& typed) {
  if (turn.shared().words.empty()) {
    return refuse(Refusal::unknown_category, "This room plays the built-in categories.");
  }
  const std::string entry = text::tidy(typed);
  const std::array entries{std::string_view{entry}};
  return make_playable(turn.edit_shared().settings, entries, Code::out_of_range);
}

Verdict check_in_play(const Player& player, Mode mode) {
  if (!player.word || player.word->has_ended()) {
    return refuse(Refusal::not_playing, "There is no word to guess just now.");
  }
  if (player.word->spelling.has_value() == (mode == Mode::spell)) return accept();
  return refuse(Refusal::not_playing, mode == Mode::spell
                                          ? "In this room, guess one letter at a time."
                                          : "In this room, spell the whole word.")
      .because(Reason::other_mode);
}

void begin_word(Player& player) {
  player.given_up.reset();
  const auto id = player.word->id;
  if (!id) return;
  if (player.has_second_chance()) {
    word_set::remove(player.missed.due, *id);
  } else {
    player.decks[*player.category].play(*id);
  }
}

void note_if_missed(Player& player, bool is_won) {
  const auto id = player.word->id;
  if (!id || player.category != custom_category) return;
  if (is_won) return word_set::remove(player.missed.still, *id);
  word_set::add(player.missed.still, *id);
  word_set::add(player.missed.ever, *id);
}

enum class Ending { won, lost, given_up };

// A word that was misspelt on the way to being won still needs practice, so it is a miss too.
WordResult result_of(const Word& word, Ending ending) {
  WordResult result{word.answer};
  if (word.spelling) result.wrong_answers = word.spelling->wrong;
  result.right = ending == Ending::won ? 1 : 0;
  result.wrong = ending != Ending::won || !result.wrong_answers.empty() ? 1 : 0;
  return result;
}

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
  note_if_missed(player, ending == Ending::won);

  Played played{.words = {result_of(*player.word, ending)}, .is_whole_sitting = false};
  if (!player.has_second_chance() && own_words_left(turn.shared().words, player) == 0) {
    played.goal = goal(turn);
  }
  turn.record(turn.seat_id(), std::move(played));
}

void end_word_if_over(Turn<Rose>& turn) {
  const Phase phase = turn.seat().phase();
  if (phase == Phase::won) end_word(turn, Ending::won);
  if (phase == Phase::lost) end_word(turn, Ending::lost);
}

Result<std::string> key_guessed(const Settings& settings, const Guess& guess) {
  const std::u32string typed = text::decode(text::tidy(guess.letter));
  const auto key = typed.size() == 1 ? Alphabet{settings}.key_typed(typed[0]) : std::nullopt;
  if (key) return text::encode(std::u32string{*key});
  return refuse(Refusal::not_a_letter, settings.language ? "Guess one letter of the alphabet."
                                                         : "Guess one letter from A to Z.");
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
  options.words = word_entries(list);
  return accept();
}

Result<Shared> open(const Opening<Rose>& opening) {
  const Options& options = opening.options;
  Result<Items> words = options.words ? gather_words(*options.words) : Items{};
  if (!words) return words.problem();
  if (options.words && words->empty()) {
    return refuse(Code::bad_options, "The list has no words. Add one.").because(Reason::no_words);
  }
  Result<Settings> settings = settings_for(options, all_entries(*words, opening.content));
  if (!settings) return settings.problem();
  return Shared{std::move(*words), std::move(*settings)};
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
  if (Verdict playing = check_in_play(player, Mode::guess); !playing) return playing;
  const Result<std::string> key = key_guessed(turn.shared().settings, guess);
  if (!key) return key.problem();

  Word& word = *player.word;
  if (word.tried.find(*key) != std::string::npos) {
    return refuse(Refusal::already_guessed, "You have tried " + *key + " already.");
  }

  if (word.phase() == Phase::ready) begin_word(player);
  word.tried += *key;
  end_word_if_over(turn);
  return accept();
}

Verdict act(Turn<Rose>& turn, const Spell& spell) {
  Player& player = turn.seat();
  if (Verdict playing = check_in_play(player, Mode::spell); !playing) return playing;
  const std::string written = text::tidy(spell.word);
  if (written.empty()) {
    return refuse(Refusal::not_a_letter, "Write the word first.").because(Reason::nothing_written);
  }
  // Twice an entry's limit, because œ may be written as oe.
  if (text::length(written) > 2 * max_item_length) {
    return refuse(Code::too_long, "That is longer than any word in the list.");
  }

  const Alphabet alphabet{turn.shared().settings};
  const Letters answer = alphabet.letters_spelt(player.word->answer);
  const Letters tried = alphabet.letters_spelt(written);
  Spelling& spelling = *player.word->spelling;
  const auto is_the_same = [&](const std::string& old) {
    return alphabet.letters_spelt(old) == tried;
  };
  if (tried != answer && std::ranges::any_of(spelling.wrong, is_the_same)) {
    return refuse(Refusal::already_guessed, "You have tried " + text::quote(written) + " already.")
        .because(Reason::already_written);
  }

  if (player.phase() == Phase::ready) begin_word(player);
  spelling.right = places_right(answer, tried);
  spelling.is_done = tried == answer;
  if (!spelling.is_done) spelling.wrong.push_back(written);
  end_word_if_over(turn);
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

Verdict act(Turn<Rose>& turn, const RetryMissed&) {
  Player& player = turn.seat();
  if (missed_on_offer(turn.shared().words, player) == 0) {
    return refuse(Refusal::not_playing, "Missed words come back at the end of the list.")
        .because(Reason::nothing_missed);
  }
  player.missed.due = player.missed.still;
  deal(turn, *player.category);
  return accept();
}

Verdict act(Turn<Rose>& turn, const AddItem& add) {
  if (Verdict good = admit_own_word(turn, add.text); !good) return good;
  const Result<ItemId> added = add_item(turn.edit_shared().words, add);
  return added ? accept() : added.problem();
}

Verdict act(Turn<Rose>& turn, const EditItem& edit) {
  if (Verdict good = admit_own_word(turn, edit.text); !good) return good;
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
