#pragma once

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// Makes a room, or finds the one that the request's key made before, and lets its host in.
void create_room(RoomCache& cache, CreateRoom request, const Callback<Created>& answer);

}  // namespace parlour
