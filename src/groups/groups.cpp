#include "groups/groups.hpp"

#include <functional>

#include "groups/group_room.hpp"
#include "groups/upkeep/following.hpp"

namespace parlour::groups {

Groups::Groups(Rooms& all_rooms)
    : rooms(all_rooms),
      cache(rooms.cache()),
      reader(cache),
      progress(cache),
      sweeper(cache, reader) {
  cache.prepare_with(std::bind_front(&Groups::prepare, this));
}

// A token that the group ended while this room was out of memory must not work even once.
void Groups::prepare(Room& room, Claim claim, const Callback<std::monostate>& ready) {
  if (is_group(room)) return progress.catch_up(room, claim.id, [ready] { ready(accept()); });
  if (!room.record().group) return ready(accept());

  reader.read(room.record().group->code, [this, &room, ready](const Result<GroupCopyPtr>& group) {
    if (!group) return ready(group.problem());
    room.set_group_id((*group)->id);
    try {
      follow(room, *(*group)->room, cache.context().moment());
    } catch (const std::exception& error) {
      cache.settings().warn("a room cannot follow its group: " + std::string{error.what()});
      return ready(problems::unavailable());
    }
    reader.add_follower(room);
    ready(accept());
  });
}

}  // namespace parlour::groups
