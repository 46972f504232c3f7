#pragma once

#include "rules/match.hpp"

namespace parlour::anagrams {

const Game& game();

}  // namespace parlour::anagrams
