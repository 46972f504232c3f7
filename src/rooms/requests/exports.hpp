#pragma once

#include "rooms/cache/room_cache.hpp"
#include "rooms/export.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour {

void open_export(RoomCache& cache, const Caller& caller, Callback<Export> answer);
void export_object(RoomCache& cache, const Caller& caller, Callback<std::string> answer);

}  // namespace parlour
