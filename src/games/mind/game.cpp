#include "games/mind/game.hpp"

#include "games/mind/record.hpp"
#include "games/mind/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::mind {

const Game& game() {
  static const GameOf<Mind> mind;
  return mind;
}

}  // namespace parlour::mind
