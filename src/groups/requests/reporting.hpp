#pragma once

#include "base/sheet.hpp"
#include "groups/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

// The requests that read a group's results. All the reading is done on the reader's thread.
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

// For any room but a group, these do what Rooms does.
void export_object(Groups& groups, const Caller& caller, const Period& period,
                   const Callback<std::string>& answer);
void export_csv(Groups& groups, const Caller& caller, const Period& period,
                const Callback<std::string>& answer);
void export_sheet(Groups& groups, const Caller& caller, const Period& period,
                  const Callback<Sheet>& answer);

}  // namespace parlour::groups
