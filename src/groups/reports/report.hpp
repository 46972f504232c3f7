#pragma once

#include <map>

#include "groups/reports/item_tally.hpp"
#include "groups/time_zone.hpp"
#include "rooms/store.hpp"

namespace parlour::groups {

// Compares the share of right answers in the latest weeks played, up to four, with as many before
// them. Gives nothing until both have ten answers.
std::optional<Trend> trend_of(const std::vector<Week>& weeks);

// Turns a group's results, given in order of time, into its reports.
class Report {
 public:
  explicit Report(TimeZone zone) : zone_(std::move(zone)) {}

  void add(const ResultRow& row);

  GroupReport for_group(const Roster& roster) const;
  // Only that member's results may have been added.
  MemberReport for_member(const Member& member) const;

 private:
  struct History {
    std::vector<Sitting> sittings;
    std::vector<Week> weeks;
    Time last_played;
    // The assignment, or 0, of a last sitting that came in pieces and may go on.
    std::optional<int> open_assignment;
  };

  TimeZone zone_;
  std::map<SeatId, History> members_;
  std::vector<Week> weeks_;
  ItemTally items_;
};

}  // namespace parlour::groups
