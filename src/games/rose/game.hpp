#pragma once

#include "rules/match.hpp"

namespace parlour::rose {

const Game& game();

}  // namespace parlour::rose
