#include "groups/game.hpp"

#include "groups/rules/views.hpp"
#include "rules/game_of.hpp"

namespace parlour::groups {

const Game& game() {
  static const GameOf<Group> group;
  return group;
}

}  // namespace parlour::groups
