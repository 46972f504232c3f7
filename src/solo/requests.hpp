#pragma once

#include "rooms/rooms.hpp"
#include "solo/messages.hpp"

namespace parlour::solo {

// The few routes that someone who plays alone needs. It answers with JSON text.
void serve_request(Rooms& rooms, Request request, const Callback<std::string>& answer);

}  // namespace parlour::solo
