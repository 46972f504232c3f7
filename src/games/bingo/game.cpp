#include "games/bingo/game.hpp"

#include "games/bingo/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::bingo {

const Game& game() {
  static const GameOf<Bingo> bingo{built_in_facts()};
  return bingo;
}

}  // namespace parlour::bingo
