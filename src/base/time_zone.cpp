#include "base/time_zone.hpp"

#include <unicode/timezone.h>

#include <array>
#include <cstdio>
#include <memory>

namespace parlour {
namespace {

std::function<Millis(Time)> offsets_of(std::shared_ptr<const icu::TimeZone> zone) {
  return [zone = std::move(zone)](Time time) {
    std::int32_t standard = 0;
    std::int32_t summer = 0;
    UErrorCode status = U_ZERO_ERROR;
    zone->getOffset(static_cast<UDate>(time.time_since_epoch().count()), false, standard, summer,
                    status);
    return Millis{standard + summer};
  };
}

}  // namespace

std::optional<TimeZone> TimeZone::named(const std::string& name) {
  std::shared_ptr<const icu::TimeZone> zone{
      icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(name))};
  if (*zone == icu::TimeZone::getUnknown()) return std::nullopt;
  return TimeZone{offsets_of(std::move(zone))};
}

TimeZone TimeZone::of_this_machine() {
  return TimeZone{offsets_of(std::shared_ptr<const icu::TimeZone>{icu::TimeZone::createDefault()})};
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
