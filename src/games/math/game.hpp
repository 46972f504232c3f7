#pragma once

#include "rules/match.hpp"

namespace parlour::math {

const Game& game();

}  // namespace parlour::math
