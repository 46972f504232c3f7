#include "playbook.hpp"

#include "base/text.hpp"
#include "games/anagrams/game.hpp"
#include "games/anagrams/views.hpp"

namespace parlour::anagrams {
namespace {

Anagrams::Command random_command(const Table<Anagrams>& table, const Actor& actor, Random& random) {
  if (!actor.seat) {
    if (random.one_in(8)) return rounds::Finish{};
    if (random.one_in(8)) return rounds::ShowLeaders{random.one_in(2)};
    // The shortest words have the smallest deck, which keeps the suite quick.
    return Start{random.one_in(8) ? 2 : 3, random.one_in(4) ? 0 : random.between(4, 30),
                 random.one_in(2) ? Vocabulary::all : Vocabulary::everyday};
  }
  const std::size_t place = table.seat_of(*actor.seat).place;
  if (place >= table.shared().deck.size() || random.one_in(6)) return Skip{};
  const Puzzle& puzzle = table.shared().deck[place];
  if (!puzzle.bonus.empty() && random.one_in(2)) return Guess{random.pick(puzzle.bonus)};
  std::u32string jumble = text::decode(puzzle.word);
  random.shuffle(jumble);
  return Guess{random.one_in(4) ? text::encode(jumble) : random.pick(puzzle.anagrams)};
}

// The shape of a spelling is no secret, so it keeps that.
void disguise_word(std::string& word, bool is_spelling) {
  if (is_spelling) {
    std::ranges::replace_if(word, [](char each) { return each >= 'a' && each <= 'z'; }, 'x');
  } else {
    word += "?";
  }
}

// While a round runs: every word that the viewer has not found, and every puzzle still to come.
void disguise(State<Anagrams>& state, const Actor& viewer) {
  for (Shelf& shelf : state.shared.own_groups) shelf.groups.clear();
  if (!state.shared.clock.is_running()) return;

  const Player player = viewer.seat ? state.seats.at(index_of(*viewer.seat)) : Player{};
  const bool sees_a_word = viewer.seat && state.shared.clock.phase == rounds::Phase::playing;
  for (std::size_t place = 0; place < state.shared.deck.size(); ++place) {
    Puzzle& puzzle = state.shared.deck[place];
    if (!sees_a_word || place != player.place) {
      puzzle.word += "?";
      puzzle.clue = "?";
    }
    for (Words* words : {&puzzle.anagrams, &puzzle.bonus}) {
      for (std::string& word : *words) {
        if (!holds(player.found, word)) disguise_word(word, state.shared.is_spelling);
      }
    }
  }
}

}  // namespace

Playbook playbook() {
  const std::string own = R"({"groups": [["tea", "eat", "ate"], ["été", "téé"], ["on", "no"]]})";
  const std::string spellings =
      R"({"language": "en", "words": [{"text": "cat", "clue": "It purrs."}, "its", "it's", "no"]})";
  return make_playbook<Anagrams>(game(), built_in_dictionary(), {own, own, spellings, "{}"},
                                 random_command, disguise);
}

}  // namespace parlour::anagrams
