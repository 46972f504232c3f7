#pragma once

#include "rules/match.hpp"

namespace parlour::bingo {

const Game& game();

}  // namespace parlour::bingo
