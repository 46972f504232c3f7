#pragma once

#include <map>

#include "groups/time_zone.hpp"
#include "rooms/export.hpp"
#include "rooms/store.hpp"
#include "rules/roster.hpp"

// Every result of a group, one by one.
namespace parlour::groups {

// All that a reading of results needs to know of the group, to take to another thread.
struct Subject {
  ResultsQuery query;
  TimeZone zone;
  RoomCode code;
  std::string title;
  Roster roster;
  std::map<int, std::string> assignment_titles;
};

// Its sheet has a row for each word and each fact of each result.
Export export_of(Store& store, Subject subject);

}  // namespace parlour::groups
