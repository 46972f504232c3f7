#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour::groups {

struct Groups;

// Makes a room for the game, or one for each table, and then sends every member to theirs. A crash
// in between leaves rooms that nobody is in, which the same request finds again by its key.
void start_activity(Groups& groups, const Caller& caller, NewActivity request,
                    const Callback<ActivityRooms>& answer);

}  // namespace parlour::groups
