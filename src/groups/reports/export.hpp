#pragma once

#include <map>

#include "base/sheet.hpp"
#include "groups/time_zone.hpp"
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

// A row for each word and each fact of each result.
Sheet export_sheet(ResultsReader& results, const Subject& subject);
std::string export_json(ResultsReader& results, const Subject& subject);

}  // namespace parlour::groups
