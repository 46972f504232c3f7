#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>
#include <string>
#include <utility>

#include "rooms/ports.hpp"

namespace parlour {

// Keeps any number of named alarms, using the one alarm that a Clock has.
class Alarms {
 public:
  explicit Alarms(Clock& clock) : clock_(clock) {}

  // An alarm of that name that rings sooner is left as it is: waking early costs less than moving
  // an alarm on every move.
  void ring_by(const std::string& name, Time at, Task task);
  void cancel(const std::string& name);
  // Cancels all, and ignores any that are set later.
  void stop();

 private:
  struct Alarm {
    Time at;
    Task task;
  };

  void ring();
  void set_clock();

  Clock& clock_;
  boost::unordered_flat_map<std::string, Alarm> alarms_;
  std::set<std::pair<Time, std::string>> order_;
  std::optional<Time> clock_rings_at_;
  bool is_stopped_ = false;
};

}  // namespace parlour
