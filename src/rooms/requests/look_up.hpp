#pragma once

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// A typed code may reach a process that is not the room's, so this takes nothing over.
void look_up_room(RoomCache& cache, const RoomCode& code, Callback<RoomFacts> answer);

}  // namespace parlour
