#pragma once

#include "groups/groups.hpp"
#include "groups/messages.hpp"

// How a group's token becomes a seat and a token in one of its rooms.
namespace parlour::groups {

void enter(Groups& groups, const Room& room, const std::string& groups_token,
           const Callback<Admitted>& answer);

// Gives the member their own seat in the room, which is made if they have none. `past` may be null.
Result<Admitted> seat_member(Groups& groups, LiveRoom& room, const Membership& membership,
                             const std::string& name, const PastPtr& past);

Admitted issue_token(Groups& groups, LiveRoom& room, SeatId seat);
Admitted admit_host(LiveRoom& room);

}  // namespace parlour::groups
