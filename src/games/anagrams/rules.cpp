#include "games/anagrams/rules.hpp"

#include "games/anagrams/deal.hpp"
#include "games/anagrams/spellings.hpp"
#include "rules/seating.hpp"

namespace parlour::anagrams {
namespace {

// BCP 47's tag for a language that is not known.
constexpr std::string_view undetermined = "und";

// Only Turkish and Azeri change how a list is played, and their letters give them away.
Language guess_language(const Options& options) {
  std::string words;
  for (const Words& group : options.groups.value_or(std::vector<Words>{})) {
    for (const std::string& word : group) words += word;
  }
  for (const WordEntry& entry : options.words.value_or(std::vector<WordEntry>{})) {
    const auto* clued = std::get_if<CluedWord>(&entry);
    words += clued ? clued->text : std::get<std::string>(entry);
  }
  const auto has = [&](std::initializer_list<std::string_view> letters) {
    return std::ranges::any_of(letters,
                               [&](auto each) { return words.find(each) != std::string::npos; });
  };
  if (!has({"İ", "ı", "Ğ", "ğ"})) return {};
  return *Language::named(has({"Ə", "ə"}) ? "az" : "tr");
}

Result<Language> language_of(const Options& options) {
  if (options.language == undetermined) return guess_language(options);
  return options.language ? Language::named(*options.language) : Language{};
}

// A word as it is compared. Tiles have one form of each letter, and those of a spelling list have
// no spaces or punctuation.
std::string as_tiled(std::string_view word, const Shared& shared, const Language& language) {
  return shared.is_spelling ? spelling_of(word, language) : without_final_forms(word);
}

// The puzzle's word that a guess stands for, or else the guess. Where it may be "its" or "it's",
// one that is still to be found comes first.
std::string meant_by(const std::string& guess, const Player& player, const Shared& shared) {
  const Language language = shared.own_language();
  const Puzzle& puzzle = shared.deck.at(player.place);
  const std::string tiled = as_tiled(guess, shared, language);
  const auto fits = [&](const std::string& word) {
    return as_tiled(word, shared, language) == tiled;
  };
  const Words left = puzzle.left_after(set_of(player.found));
  if (holds(left, guess)) return guess;
  for (const Words* words : {&left, &puzzle.anagrams}) {
    if (const auto word = std::ranges::find_if(*words, fits); word != words->end()) return *word;
  }
  return !shared.is_spelling && fits(puzzle.word) ? puzzle.word : guess;
}

// Why a word that is none of the puzzle's does not count.
Problem miss(const std::string& word, const Puzzle& puzzle, const Shared& shared) {
  const Language language = shared.own_language();
  if (letters_of(as_tiled(word, shared, language)) != letters_of(puzzle.word)) {
    return refuse(Refusal::wrong_letters, "Use each of the word's letters once.");
  }
  return refuse(Refusal::not_a_word, shared.is_spelling
                                         ? "Those are the letters. Try another order."
                                         : "That is not in the word list.");
}

Verdict check_hunting(Turn<Anagrams>& turn, std::optional<int> round) {
  if (Verdict playing = rounds::begin_move(turn, round); !playing) return playing;
  if (!turn.seat().is_done(turn.shared())) return accept();
  return refuse(Refusal::not_playing, "You have been through every word of this round.");
}

void end_if_all_are_done(Turn<Anagrams>& turn) {
  const bool all_done = std::ranges::all_of(turn.roster(), [&](const Member& member) {
    return member.removed || turn.seat_of(member.seat).is_done(turn.shared());
  });
  if (all_done && count_players(turn.roster()) > 0)
    rounds::end_round(turn, rounds::Ending::played_out);
}

void move_on(Turn<Anagrams>& turn) {
  Player& player = turn.seat();
  ++player.place;
  player.opened_at = turn.now();
  if (player.is_done(turn.shared())) end_if_all_are_done(turn);
}

}  // namespace

// An empty `groups` or `words` says which the list is. Otherwise the list itself does.
Verdict take_list(Options& options, const std::vector<ListItem>& list) {
  const Result<Language> language =
      language_of({.words = word_entries(list), .language = options.language});
  if (!language) return language.problem();
  if (options.words || (!options.groups && !is_of_anagrams(list, *language))) {
    options.words = word_entries(list);
    return accept();
  }
  Result<std::vector<Words>> groups = groups_in(list, *language);
  if (!groups) return groups.problem();
  options.groups = std::move(*groups);
  return accept();
}

Result<Shared> open(const Opening<Anagrams>& opening) {
  const Options& options = opening.options;
  const Result<Language> language = language_of(options);
  if (!language) return language.problem();
  if (options.groups && options.words) {
    return refuse(Code::bad_options, R"(Give either "groups" or "words", and not both.)")
        .because(Reason::words_and_groups);
  }
  Shared shared{{.solo = opening.kind == RoomKind::solo}};
  if (!options.groups && !options.words) return shared;

  Result<Shelves> own = options.words ? gather_spellings(*options.words, *language)
                                      : gather_groups(*options.groups, *language);
  if (!own) return own.problem();
  shared.own_groups = std::move(*own);
  shared.is_spelling = options.words.has_value();
  if (!language->tag().empty()) shared.language = language->tag();
  return shared;
}

bool is_slow(const Table<Anagrams>& table, const Start&) {
  constexpr std::size_t most_dealt_at_once = 500;
  std::size_t groups = 0;
  for (const Shelf& shelf : table.shared().own_groups) groups += shelf.groups.size();
  return groups > most_dealt_at_once;
}

Verdict act(Turn<Anagrams>& turn, const Start& start) {
  if (!start.length && !turn.shared().is_spelling) {
    return refuse(Code::bad_request, R"(The field "length" is missing.)");
  }
  Setting setting{start.length.value_or(any_length), start.seconds.value_or(default_seconds)};
  if (start.vocabulary == Vocabulary::everyday && turn.shared().own_groups.empty()) {
    setting.vocabulary = Vocabulary::everyday;
  }
  if (Verdict begun = rounds::begin_round(turn, setting); !begun) return begun;

  Result<std::vector<Puzzle>> deck = deal(turn.shared(), turn.content(), turn.random());
  if (!deck) return deck.problem();
  turn.edit_shared().deck = std::move(*deck);
  return accept();
}

Verdict act(Turn<Anagrams>& turn, const Guess& guess) {
  if (Verdict hunting = check_hunting(turn, guess.round); !hunting) return hunting;
  const Shared& shared = turn.shared();
  Player& player = turn.seat();
  const Puzzle& puzzle = shared.deck.at(player.place);
  const std::string typed = as_stored(guess.word, shared.own_language());
  const std::string word = meant_by(typed, player, shared);

  if (word == puzzle.word && !shared.is_spelling) {
    return refuse(Refusal::is_prompt, "That is the word on show.");
  }
  if (holds(player.found, word)) return refuse(Refusal::already_found, "You have found that one.");
  if (!holds(puzzle.anagrams, word) && !holds(puzzle.bonus, word))
    return miss(word, puzzle, shared);

  player.found.push_back(word);
  ++player.score;
  if (puzzle.left_after(set_of(player.found)).empty()) move_on(turn);
  return accept();
}

Verdict act(Turn<Anagrams>& turn, const Skip& skip) {
  if (Verdict hunting = check_hunting(turn, skip.round); !hunting) return hunting;
  move_on(turn);
  return accept();
}

void notice(Turn<Anagrams>& turn, const SeatRemoved&) {
  if (turn.shared().clock.is_running()) end_if_all_are_done(turn);
}

}  // namespace parlour::anagrams
