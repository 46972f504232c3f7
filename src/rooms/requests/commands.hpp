#pragma once

#include "rooms/cache/room_cache.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour {

// A command that comes without a socket.
void send_command(RoomCache& cache, const Caller& caller, json::Value command,
                  Callback<Reply> answer);

}  // namespace parlour
