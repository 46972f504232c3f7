#pragma once

#include <functional>

#include "storage/sqlite/data_folder.hpp"
#include "storage/sqlite/room_contents.hpp"

namespace parlour::sqlite {

// Reads all that a folder holds. One in an older format is read as if it had been migrated, and is
// left as it was.
class Export {
 public:
  struct Room {
    std::int64_t id = 0;
    // With its tombstones and its members' seats. `group` is an id in this folder.
    RoomWrite creation;
    std::vector<TokenHash> invitations;
  };

  explicit Export(DataFolder folder);

  // A group comes before its rooms.
  void for_each_room(const std::function<void(Room)>& take);
  void for_each_result(std::int64_t group, const std::function<void(const ResultRow&)>& take);
  std::vector<TokenHash> desk_tokens();

 private:
  DataFolder folder_;
  Database db_;
  RoomContents contents_{db_};
};

}  // namespace parlour::sqlite
