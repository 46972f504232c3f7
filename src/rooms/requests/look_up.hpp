#pragma once

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// Reads without taking the room over, since another server may own it.
void look_up_room(RoomCache& cache, const RoomCode& code, Callback<RoomFacts> answer);

}  // namespace parlour
