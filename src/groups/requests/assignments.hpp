#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// Homework: the host sets and withdraws it, and each member does it in a room of their own.
namespace parlour::groups {

struct Groups;

void assign(Groups& groups, const Caller& caller, NewAssignment request, Callback<Assigned> answer);
void withdraw(Groups& groups, const Caller& caller, int id, Callback<std::monostate> answer);
void open_homework(Groups& groups, const Caller& caller, int id, Callback<Created> answer);

}  // namespace parlour::groups
