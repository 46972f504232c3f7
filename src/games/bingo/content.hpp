#pragma once

#include "rules/items.hpp"

namespace parlour::bingo {

const Items& built_in_facts();

}  // namespace parlour::bingo
