#include "groups/time_zone.hpp"

#include <date/tz.h>

// Version 3.0.1 of the next header cannot otherwise tell this from C++20's type of the same name.
namespace Posix {
using date::hh_mm_ss;
}

#include <date/ptz.h>

#include <array>
#include <cstdio>

#include "base/embedded.hpp"
#include "platform/process.hpp"

namespace parlour {

// Made by parlour_embed. Each line of `rules` is a zone's name, a space and its rule.
EmbeddedFiles time_zone_files();

std::optional<TimeZone> TimeZone::named(const std::string& name) {
  static const std::string_view rules = time_zone_files().at("rules");
  const std::string start = '\n' + name + ' ';
  const std::size_t at = rules.find(start);
  if (at == std::string_view::npos || name.find('\n') != std::string::npos) return std::nullopt;
  const std::string_view rest = rules.substr(at + start.size());
  const Posix::time_zone zone{rest.substr(0, rest.find('\n'))};
  return TimeZone{[zone](Time time) { return zone.get_info(time).offset; }};
}

TimeZone TimeZone::of_this_machine() {
  return TimeZone{[](Time time) {
    return platform::utc_offset_at(std::chrono::floor<std::chrono::seconds>(time));
  }};
}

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
