#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// The lists that a host keeps in a group.
namespace parlour::groups {

struct Groups;

void put_list(Groups& groups, const Caller& caller, std::string id, NewList list,
              Callback<SavedList> answer);
void get_list(Groups& groups, const Caller& caller, std::string id, Callback<SavedList> answer);
void delete_list(Groups& groups, const Caller& caller, std::string id,
                 Callback<std::monostate> answer);

// A game's options, with one of the group's lists in them if `list` names one.
void find_options(Groups& groups, const Caller& caller, const std::string& game,
                  std::optional<json::Value> options, const std::optional<std::string>& list,
                  Callback<json::Value> answer);

}  // namespace parlour::groups
