#pragma once

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// A room as the store has it, for slow reading on another thread. Each read restores a copy. The
// live room says who may ask, and is saved before the copy is read.
class SavedRoom {
 public:
  SavedRoom(RoomCache& cache, LiveRoom& live)
      : store_(cache.store_queue().store()),
        game_(live.room().game()),
        code_(live.room().code()),
        id_(live.claim().id) {}

  void read(const std::function<void(const Room&, const StoredLog&)>& use) const {
    store_.read_snapshot(id_, [&](std::vector<Record> records, const StoredLog& log) {
      if (records.empty()) throw StoreError("the room has just been erased");
      const RoomPtr room = Room::restore({&game_}, code_, std::exchange(records, {}));
      use(*room, log);
    });
  }

 private:
  Store& store_;
  const Game& game_;
  RoomCode code_;
  std::int64_t id_;
};

}  // namespace parlour
