#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// Making and deleting a group, and keeping its people: members, their cards, and the host's link.
namespace parlour::groups {

struct Groups;

// For any other game, these do what Rooms does.
void create(Groups& groups, CreateRoom request, const Callback<Created>& answer);
void erase_room(Groups& groups, const Caller& caller, const Callback<std::monostate>& answer);

void add_members(Groups& groups, const Caller& caller, NewMembers request,
                 Callback<Enrolled> answer);
void issue_cards(Groups& groups, const Caller& caller, Callback<Cards> answer);
// It answers once the member is cleared from the group's rooms too.
void erase_member(Groups& groups, const Caller& caller, SeatId seat,
                  const Callback<std::monostate>& answer);
void renew_hosts_link(Groups& groups, const Caller& caller, const Keyed& request,
                      const Callback<Issued>& answer);

}  // namespace parlour::groups
