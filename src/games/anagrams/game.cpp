#include "games/anagrams/game.hpp"

#include "games/anagrams/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::anagrams {

const Game& game() {
  static const GameOf<Anagrams> anagrams{built_in_dictionary()};
  return anagrams;
}

}  // namespace parlour::anagrams
