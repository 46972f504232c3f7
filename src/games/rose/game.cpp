#include "games/rose/game.hpp"

#include "games/rose/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::rose {

const Game& game() {
  static const GameOf<Rose> rose{built_in_categories()};
  return rose;
}

}  // namespace parlour::rose
