#pragma once

#include "games/bingo/rules.hpp"

namespace parlour::bingo {

// Whether guests may know whose this fact is.
bool is_told(const Shared& shared, ItemId item);

// Has a finale that has begun follow a change to the facts, their owners or the guests.
void update_finale(Turn<Bingo>& turn);

}  // namespace parlour::bingo
