#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// The ways into a group and its rooms. For any other room, these do what Rooms does.
namespace parlour::groups {

struct Groups;

// The caller's token is optional in these three.
void look_up(Groups& groups, const Caller& caller, const Callback<RoomFacts>& answer);
void check_name(Groups& groups, const Caller& caller, std::string name, Callback<NameCheck> answer);
void take_seat(Groups& groups, const Caller& caller, SeatRequest request,
               const Callback<Admitted>& answer);

// For a shared tablet between players.
void issue_door_token(Groups& groups, const Caller& caller, Callback<Issued> answer);

// Whether the token is the room's own, its group's, or the desk's.
void check_token(Groups& groups, const Caller& caller, const Callback<std::monostate>& answer);

}  // namespace parlour::groups
