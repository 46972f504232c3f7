#include "groups/upkeep/following.hpp"

#include "groups/group_room.hpp"

namespace parlour::groups {
namespace {

void follow_member(Room& room, SeatId seat, const Room& group, const Moment& moment) {
  Seating& seating = room.seating();
  const Membership before = seating.memberships().at(seat);
  const Membership now = membership_of(group, before.member);
  const std::string& name = table_of(group).member(now.member).name;

  // An erased member has no name. The sweep needs the old one, and then clears it.
  if (!name.empty() && room.roster()[index_of(seat)].name != name) seating.set_name(seat, name);
  if (now == before) return;
  seating.set_membership(seat, now);
  if (now.generation != before.generation) seating.end_tokens(seat);
  // Only a change is followed, so the host may also remove a member from one game. A table that
  // has filled up meanwhile does not take them back.
  if (now.removed != before.removed) {
    static_cast<void>(now.removed ? seating.remove(seat, moment) : seating.restore(seat, moment));
  }
}

}  // namespace

Membership membership_of(const Room& group, SeatId member) {
  const Table<Group> table = table_of(group);
  return {member, table.seat_of(member).generation, table.member(member).removed};
}

void follow(Room& room, const Room& group, const Moment& moment) {
  const Shared& shared = table_of(group).shared();
  GroupLink link = *room.record().group;
  if (shared.hosts_generation > link.hosts_generation) {
    link.hosts_generation = shared.hosts_generation;
    room.set_group(link);
    room.seating().end_hosts_tokens();
  }
  if (!link.is_left_behind && shared.has_ended(room.code())) {
    link.is_left_behind = true;
    room.set_group(link);
    room.tell(moment, LeftBehind{});
  }
  for (const auto& [seat, membership] : room.seating().memberships()) {
    follow_member(room, seat, group, moment);
  }
}

}  // namespace parlour::groups
