#include "games/math/game.hpp"

#include "games/math/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::math {

const Game& game() {
  static const GameOf<Math> math;
  return math;
}

}  // namespace parlour::math
