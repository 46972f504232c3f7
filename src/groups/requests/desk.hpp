#pragma once

#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// The server's owner may list every hosted room, and open any as its host.
namespace parlour::groups {

struct Groups;

void check_desk_token(Groups& groups, const std::string& token,
                      const Callback<std::monostate>& answer);
void list_desk(Groups& groups, const std::string& token, const std::optional<std::string>& after,
               const Callback<DeskPage>& answer);
void open_from_desk(Groups& groups, const Caller& caller, const Callback<Admitted>& answer);

}  // namespace parlour::groups
