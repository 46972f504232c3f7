#include "groups/time_zone.hpp"

#include <gmock/gmock.h>

namespace parlour {
namespace {

TEST(TimeZone, KnowsSummerTime) {
  using std::chrono::sys_days;
  const TimeZone paris = TimeZone::named("Europe/Paris").value();
  EXPECT_EQ(paris.write(sys_days{std::chrono::year{2027} / 1 / 15}), "2027-01-15 01:00");
  EXPECT_EQ(paris.write(sys_days{std::chrono::year{2045} / 7 / 15}), "2045-07-15 02:00");
}

TEST(TimeZone, KnowsTheSouthAndEveryOddRule) {
  const auto at_noon_utc = [](const char* name, int month) {
    const std::chrono::sys_days day{std::chrono::year{2027} / month / 15};
    return TimeZone::named(name).value().write(day + 12h).substr(11);
  };
  using Row = std::tuple<const char*, const char*, const char*>;
  for (const auto& [name, in_january, in_july] :
       {Row{"Australia/Sydney", "23:00", "22:00"}, Row{"America/Santiago", "09:00", "08:00"},
        Row{"Europe/Dublin", "12:00", "13:00"}, Row{"Asia/Calcutta", "17:30", "17:30"},
        Row{"America/Nuuk", "10:00", "11:00"}, Row{"Asia/Jerusalem", "14:00", "15:00"},
        Row{"Australia/Lord_Howe", "23:00", "22:30"}, Row{"America/St_Johns", "08:30", "09:30"}}) {
    EXPECT_EQ(at_noon_utc(name, 1), in_january) << name;
    EXPECT_EQ(at_noon_utc(name, 7), in_july) << name;
  }
}

TEST(TimeZone, IsNamedOnlyByAnIanaName) {
  EXPECT_TRUE(TimeZone::named("UTC"));
  EXPECT_TRUE(TimeZone::named("America/Port-au-Prince"));
  for (const char* name : {"", "Europe", "Mars/Olympus", "Europe//Paris", "Europe/../UTC",
                           "/usr/share/zoneinfo/UTC", "localtime", "UTC UTC0\nGMT"}) {
    EXPECT_FALSE(TimeZone::named(name)) << name;
  }
}

}  // namespace
}  // namespace parlour
