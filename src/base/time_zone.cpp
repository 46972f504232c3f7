#include "base/time_zone.hpp"

#include <cctz/time_zone.h>

#include <array>
#include <cstdio>
#include <filesystem>

namespace parlour {
namespace {

std::function<Millis(Time)> offsets_of(cctz::time_zone zone) {
  return [zone](Time time) {
    const auto seconds = std::chrono::floor<cctz::seconds>(time.time_since_epoch());
    return Millis{cctz::seconds{zone.lookup(cctz::time_point<cctz::seconds>{seconds}).offset}};
  };
}

// cctz opens any path that it is given, and remembers every name for good, even a wrong one.
bool is_in_the_database(const std::string& name) {
  constexpr std::string_view allowed =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/_+-";
  std::error_code error;
  return !name.empty() && name.front() >= 'A' && name.front() <= 'Z' &&
         name.find_first_not_of(allowed) == std::string::npos &&
         name.find("//") == std::string::npos &&
         std::filesystem::is_regular_file("/usr/share/zoneinfo/" + name, error);
}

}  // namespace

std::optional<TimeZone> TimeZone::named(const std::string& name) {
  cctz::time_zone zone;
  if (name != "UTC" && !(is_in_the_database(name) && cctz::load_time_zone(name, &zone))) {
    return std::nullopt;
  }
  return TimeZone{offsets_of(zone)};
}

TimeZone TimeZone::of_this_machine() { return TimeZone{offsets_of(cctz::local_time_zone())}; }

Time TimeZone::start_of_week(Time time) const {
  const auto day = std::chrono::floor<std::chrono::days>(time + offset_at_(time));
  const Time monday = day - (std::chrono::weekday{day} - std::chrono::Monday);
  // The offset may have been another on Monday, so it is looked up for that day.
  return monday - offset_at_(monday - offset_at_(monday));
}

std::string TimeZone::write(Time time) const {
  const Time local = time + offset_at_(time);
  const auto day = std::chrono::floor<std::chrono::days>(local);
  const std::chrono::year_month_day date{day};
  const auto minutes = static_cast<int>((local - day) / 1min);
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u %02d:%02d", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                minutes / 60, minutes % 60);
  return text.data();
}

}  // namespace parlour
