#include "playbook.hpp"

#include "base/text.hpp"
#include "games/rose/game.hpp"
#include "games/rose/views.hpp"

namespace parlour::rose {
namespace {

Rose::Command random_command(const Table<Rose>& table, const Actor& actor, Random& random) {
  const std::string letter(1, static_cast<char>(random.between('a', 'z')));
  if (!actor.seat) {
    if (random.one_in(3)) return AddItem{"word " + letter};
    if (random.one_in(2)) return EditItem{random.between(-1, 5), "edited " + letter};
    return WithdrawItem{random.between(-1, 5)};
  }
  const Player& player = table.seat_of(*actor.seat);
  if (!player.word || random.one_in(15)) {
    return Choose{random.pick(categories_for(table, player)).id};
  }
  if (player.word->has_ended() || random.one_in(40)) return Next{};
  if (random.one_in(2)) return Guess{{random.pick(letters_of(player.word->answer))}};
  return Guess{letter};
}

// Swaps each hidden letter for one that has not been tried.
void disguise_answer(Word& word) {
  char32_t stand_in = U'Z';
  while (word.tried.find(static_cast<char>(stand_in)) != std::string::npos) --stand_in;
  std::u32string characters = text::decode(word.answer);
  for (char32_t& character : characters) {
    const auto letter = text::plain_letter(character);
    if (letter && word.tried.find(*letter) == std::string::npos) character = stand_in;
  }
  word.answer = text::encode(characters);
}

void disguise(State<Rose>& state, const Actor& viewer) {
  // A player may know how many of the list's words they have had, but not how any is spelt.
  const std::string mask = viewer.host ? "" : " in disguise";
  for (Player& player : state.seats) {
    if (player.word && !player.word->has_ended()) disguise_answer(*player.word);
    std::erase_if(player.decks, [](const auto& deck) { return deck.first != custom_category; });
  }
  for (Item& word : state.shared.words) word.text += mask;
}

}  // namespace

Playbook playbook() {
  return make_playbook<Rose>(game(), built_in_categories(),
                             {"{}", R"({"words": ["Wall-E", "Côte d'Ivoire", "101 Dalmatians"]})"},
                             random_command, disguise);
}

}  // namespace parlour::rose
