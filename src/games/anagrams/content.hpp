#pragma once

#include "games/anagrams/groups.hpp"

namespace parlour::anagrams {

const Shelves& built_in_groups();

}  // namespace parlour::anagrams
