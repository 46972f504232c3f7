#include "playbook.hpp"

#include "base/text.hpp"
#include "games/rose/game.hpp"
#include "games/rose/views.hpp"

namespace parlour::rose {
namespace {

std::string random_letter(Random& random) {
  static const std::u32string foreign = U"éñłßıİςжא漢";
  const char32_t letter = random.one_in(8) ? random.pick(foreign) : random.between('a', 'z');
  return text::encode({&letter, 1});
}

Rose::Command random_command(const Table<Rose>& table, const Actor& actor, Random& random) {
  const std::string letter = random_letter(random);
  if (!actor.seat) {
    if (random.one_in(3)) return AddItem{.text = "word " + letter, .clue = letter};
    if (random.one_in(2)) return EditItem{random.between(-1, 5), "edited " + letter};
    return WithdrawItem{random.between(-1, 5)};
  }
  const Player& player = table.seat_of(*actor.seat);
  if (!player.word || random.one_in(15)) {
    return Choose{random.pick(categories_for(table, player)).id};
  }
  if (player.phase() != Phase::guessing && random.one_in(3)) return RetryMissed{};
  if (player.word->has_ended() || random.one_in(20)) return Next{};
  if (player.word->spelling) return Spell{player.word->answer + (random.one_in(4) ? "" : letter)};
  if (random.one_in(2))
    return Guess{text::encode(std::u32string{random.pick(player.word->keys())})};
  return Guess{letter};
}

// Swaps each hidden letter for one that has not been tried.
void disguise_answer(Word& word) {
  const std::u32string tried = text::decode(word.tried);
  char32_t stand_in = U'Z';
  while (tried.find(stand_in) != std::u32string::npos) --stand_in;
  std::u32string keys = word.keys();
  std::u32string characters = text::decode(word.layout ? word.layout->shown : word.answer);
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (keys[at] == U' ' || tried.find(keys[at]) != std::u32string::npos) continue;
    keys[at] = characters[at] = stand_in;
  }
  word.answer = text::encode(characters);
  if (word.layout) word.layout = Layout{word.answer, text::encode(keys)};
}

void disguise(State<Rose>& state, const Actor& viewer) {
  // A player may know how many of the list's words they have had, but not how any is spelt.
  const std::string mask = viewer.host ? "" : " in disguise";
  for (Player& player : state.seats) {
    // A word to spell is no secret from its player's page, which has to say it.
    if (player.word && !player.word->has_ended() && !player.word->spelling)
      disguise_answer(*player.word);
    std::erase_if(player.decks, [](const auto& deck) { return deck.first != custom_category; });
  }
  for (Item& word : state.shared.words) word.text += mask;
}

}  // namespace

Playbook playbook() {
  return make_playbook<Rose>(
      game(), built_in_categories(),
      {"{}", R"({"words": ["Wall-E", "Côte d'Ivoire", "101 Dalmatians"]})",
       R"({"words": [{"text": "İlk", "clue": "first"}, "ağaç", "Łódź"], "language": "tr"})",
       R"({"words": ["cœur", "élève", "l’été"], "mode": "spell"})"},
      random_command, disguise);
}

}  // namespace parlour::rose
