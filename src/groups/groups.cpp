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
      pasts(cache),
      sweeper(cache, reader) {
  cache.prepare_with(std::bind_front(&Groups::prepare, this));
}

// A token that the group ended while this room was out of memory must not work even once.
void Groups::prepare(Room& room, Claim claim, const Callback<Task>& ready) {
  const auto as_it_is = [ready] { ready(Task{[] {}}); };
  if (is_group(room)) return progress.catch_up(room, claim.id, as_it_is);
  if (!room.record().group) return as_it_is();

  reader.read(room.record().group->code, [this, &room, ready](const Result<GroupCopyPtr>& group) {
    if (!group) return ready(group.problem());
    room.set_group_id((*group)->id);
    pasts.read(room, [this, &room, ready, copy = *group](const Pasts& all) {
      ready(Task{[&] {
        hand_out(all, room);
        follow(room, *copy->room, cache.context().moment());
        reader.add_follower(room);
      }});
    });
  });
}

}  // namespace parlour::groups
