#include "games.hpp"

#include "games/anagrams/game.hpp"
#include "games/bingo/game.hpp"
#include "games/math/game.hpp"
#include "games/mind/game.hpp"
#include "games/rose/game.hpp"

namespace parlour {

Games all_games() {
  return {
      &rose::game(), &mind::game(), &anagrams::game(), &math::game(), &bingo::game(),
  };
}

}  // namespace parlour
