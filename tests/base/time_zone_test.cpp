#include "base/time_zone.hpp"

#include <gmock/gmock.h>

namespace parlour {
namespace {

TEST(TimeZone, KnowsSummerTime) {
  using std::chrono::sys_days;
  const TimeZone paris = TimeZone::named("Europe/Paris").value();
  EXPECT_EQ(paris.write(sys_days{std::chrono::year{2027} / 1 / 15}), "2027-01-15 01:00");
  EXPECT_EQ(paris.write(sys_days{std::chrono::year{2045} / 7 / 15}), "2045-07-15 02:00");
}

TEST(TimeZone, IsNamedOnlyByAnIanaName) {
  EXPECT_TRUE(TimeZone::named("UTC"));
  EXPECT_TRUE(TimeZone::named("America/Port-au-Prince"));
  for (const char* name : {"", "Europe", "Mars/Olympus", "Europe//Paris", "Europe/../UTC",
                           "/usr/share/zoneinfo/UTC", "localtime"}) {
    EXPECT_FALSE(TimeZone::named(name)) << name;
  }
}

}  // namespace
}  // namespace parlour
