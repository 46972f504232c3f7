#pragma once

#include "rooms/cache/room_cache.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour {

// Reads and replaces the picture behind a room's game.
class Backgrounds {
 public:
  explicit Backgrounds(RoomCache& cache) : cache_(cache) {}

  void get(const RoomCode& code, Callback<Picture> answer);
  // Without bytes, the picture is taken away.
  void set(const Caller& caller, std::optional<std::string> bytes, Callback<std::monostate> answer);

 private:
  RoomCache& cache_;
  // A class asks for the picture all at once.
  WaitingList<RoomCode, Picture> reading_;
};

}  // namespace parlour
