#include "games.hpp"

#include "games/rose/game.hpp"

namespace parlour {

Games all_games() {
  return {
      &rose::game(),
  };
}

}  // namespace parlour
