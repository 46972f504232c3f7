#pragma once

#include "rooms/cache/room_cache.hpp"
#include "rooms/requests/caller.hpp"

// The requests that read a game and its log, and change nothing.
namespace parlour {

void answer_query(RoomCache& cache, const Caller& caller, json::Value query,
                  Callback<std::string> answer);
void export_object(RoomCache& cache, const Caller& caller, Callback<std::string> answer);
void export_sheet(RoomCache& cache, const Caller& caller, Callback<Sheet> answer);

}  // namespace parlour
