#pragma once

#include <functional>

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// How to make a room, at most once for a key.
struct RoomOrder {
  std::optional<TokenHash> key;
  std::function<Result<RoomPtr>(RoomCode code, const Moment& moment)> open;
  // Runs on the room, new or found, and gives the answer.
  std::function<Result<Created>(LiveRoom& room)> let_in;
};

// Makes the room, or finds the one that the key made before. It answers once that is saved.
void find_or_create(RoomCache& cache, RoomOrder order, const Callback<Created>& answer);

// The order for a room that a caller asks for, which lets them in as its host.
Result<RoomOrder> order_for(const Games& games, CreateRoom request);

Result<const Game*> game_named(const Games& games, const std::string& id);

}  // namespace parlour
