#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/time.hpp"

namespace parlour {

// Turns times into the dates of one place. The zones are built in, since Windows has none by these
// names, and each has only its present rule.
class TimeZone {
 public:
  // An IANA name, such as Europe/Paris.
  static std::optional<TimeZone> named(const std::string& name);
  static TimeZone of_this_machine();

  // The Monday midnight at or before the time.
  Time start_of_week(Time time) const;
  // 2026-09-14 08:30
  std::string write(Time time) const;

 private:
  explicit TimeZone(std::function<Millis(Time)> offset_at) : offset_at_(std::move(offset_at)) {}

  std::function<Millis(Time)> offset_at_;
};

}  // namespace parlour
