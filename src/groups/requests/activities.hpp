#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour::groups {

struct Groups;

// Makes a room for the game, and then sends every member to it. A crash in between leaves a room
// that nobody is in, which the same request finds again by its key.
void start_activity(Groups& groups, const Caller& caller, NewActivity request,
                    const Callback<ActivityRooms>& answer);

}  // namespace parlour::groups
