#pragma once

#include "rules/match.hpp"

namespace parlour::mind {

const Game& game();

}  // namespace parlour::mind
