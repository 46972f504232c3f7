#pragma once

#include "rooms/state/room.hpp"

namespace parlour::groups {

// Brings a room into line with its group: the members' names, who is removed, whose tokens have
// ended, and whether everyone has moved on. Doing it twice changes nothing.
void follow(Room& room, const Room& group, const Moment& moment);

Membership membership_of(const Room& group, SeatId member);

}  // namespace parlour::groups
