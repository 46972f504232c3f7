#pragma once

#include "groups/group_room.hpp"
#include "groups/groups.hpp"
#include "rooms/requests/serving.hpp"

// What the requests to a group have in common.
namespace parlour::groups {

// As parlour::handle, in a room that must be a group.
template <class T, class Work>
void handle_in_group(Groups& groups, const Caller& caller, Callback<T> answer, Work work) {
  auto if_group = [work = std::move(work)](LiveRoom& room, const TokenHash& hash,
                                           const Actor& actor) mutable -> Result<T> {
    if (!is_group(room.room())) return refuse(Code::not_found, "This room is not a group.");
    return work(room, hash, actor);
  };
  handle(groups.cache, caller, std::move(answer), std::move(if_group));
}

// The same, for the host alone. `work` is given the group.
template <class T, class Work>
void handle_for_groups_host(Groups& groups, const Caller& caller, Callback<T> answer, Work work) {
  auto if_host = [work = std::move(work)](LiveRoom& group, const TokenHash&,
                                          const Actor& actor) mutable -> Result<T> {
    const Verdict allowed = check_sender<HostCommand>(actor);
    if (!allowed) return allowed.problem();
    return work(group);
  };
  handle_in_group(groups, caller, std::move(answer), std::move(if_host));
}

inline Verdict check_member(const Room& group, SeatId seat) {
  if (check_seat(group.roster(), seat)) return accept();
  return refuse(Code::not_found, "The group has no such member.").because(Reason::no_such_member);
}

// Gives the number for a new document of that size, or refuses if the group may not grow so much.
Result<int> reserve_document(Groups& groups, LiveRoom& group, std::size_t bytes);
Verdict check_growth(Groups& groups, Room& group, std::size_t bytes);

// A key for one of the group's rooms, which no caller's own key can equal.
TokenHash room_key(const RoomCode& group, const std::string& purpose);

}  // namespace parlour::groups
