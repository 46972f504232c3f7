#pragma once

#include "groups/messages.hpp"
#include "rooms/export.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// The requests that read a group's results. None of the reading is done on the rooms' thread.
namespace parlour::groups {

struct Groups;

struct Period {
  std::optional<Time> from;
  std::optional<Time> to;
  // Without it, the group's own, and failing that the server's.
  std::optional<std::string> time_zone;
};

// For one member or, without a seat, for the group. It answers with JSON text.
void report(Groups& groups, const Caller& caller, std::optional<SeatId> seat, const Period& period,
            const Callback<std::string>& answer);

// For any room but a group, it does what Rooms does.
void open_export(Groups& groups, const Caller& caller, const Period& period,
                 const Callback<Export>& answer);

}  // namespace parlour::groups
