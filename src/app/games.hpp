#pragma once

#include "rules/match.hpp"

namespace parlour {

// Every game that the program serves.
Games all_games();

}  // namespace parlour
