#pragma once

#include <functional>

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// How to make a room, at most once for a key.
struct RoomOrder {
  std::optional<TokenHash> key;
  // A large room is opened on another thread.
  bool is_large = false;
  std::function<Result<RoomPtr>(RoomCode code, const Moment& moment)> open;
  // Runs on a new room, before anyone can use it.
  std::function<void(Room& room)> set_up = [](Room&) {};
  // Runs on the room, new or found, and gives the answer.
  std::function<Result<Created>(LiveRoom& room)> let_in;
};

// Makes the room, or finds the one that the key made before. It answers once that is saved.
void find_or_create(RoomCache& cache, RoomOrder order, const Callback<Created>& answer);

// The order for a room that a caller asks for, which lets them in as its host.
Result<RoomOrder> order_for(const Games& games, CreateRoom request);

// A longer list is worked through on another thread, where it delays no move.
inline constexpr std::size_t longest_short_list = 200;
bool has_long_list(const json::Value& options);
bool has_long_list(const CreateRoom& request);

Result<const Game*> game_named(const Games& games, const std::string& id);

}  // namespace parlour
