#include "net/timing.hpp"

#include <gmock/gmock.h>

namespace parlour::net {
namespace {

struct Silence {
  std::vector<int> pinged_at;
  int given_up_at = 0;
};

Silence stay_silent(PingTracker& pings, bool eager) {
  Silence silence;
  for (int second = 1; second < 1000 && silence.given_up_at == 0; ++second) {
    const PingTracker::Due due = pings.after_a_second(eager);
    if (due == PingTracker::Due::give_up) silence.given_up_at = second;
    if (due != PingTracker::Due::ping) continue;
    pings.ping({});
    silence.pinged_at.push_back(second);
  }
  return silence;
}

}  // namespace

TEST(Countdown, NeverRunsOutEarlyAndOnlyOnce) {
  Countdown countdown;
  countdown.start(10);
  for (int visit = 0; visit < 10; ++visit) EXPECT_FALSE(countdown.runs_out_after(1));
  EXPECT_TRUE(countdown.runs_out_after(1));
  EXPECT_FALSE(countdown.runs_out_after(1));
}

TEST(PingTracker, PingsEveryTwentySecondsAndGivesUpAfterThree) {
  PingTracker pings;
  const Silence silence = stay_silent(pings, false);
  EXPECT_THAT(silence.pinged_at, testing::ElementsAre(20, 40, 60));
  EXPECT_EQ(silence.given_up_at, 80);
}

TEST(PingTracker, HurriesAsSoonAsRoundTripsAreWanted) {
  PingTracker pings;
  for (int second = 0; second < 5; ++second) pings.after_a_second(false);
  const Silence silence = stay_silent(pings, true);
  EXPECT_THAT(silence.pinged_at, testing::ElementsAre(1, 3, 5));
  EXPECT_EQ(silence.given_up_at, 7);
}

TEST(PingTracker, TimesEachPongAgainstItsOwnPingOnce) {
  PingTracker pings;
  const Instant start;
  const std::string first = pings.ping(start);
  const std::string second = pings.ping(start + 2s);
  for (const char* unasked : {"", "0", "3", "-1", "x"}) EXPECT_FALSE(pings.pong(unasked, start));
  EXPECT_EQ(pings.pong(first, start + 2100ms), 2100ms);
  EXPECT_EQ(pings.pong(second, start + 2150ms), 150ms);
  EXPECT_FALSE(pings.pong(second, start + 9s));
  EXPECT_EQ(stay_silent(pings, true).pinged_at.size(), 3);
}

TEST(PingTracker, TakesOnlyAFreshPongAsTheAnswerToAProbe) {
  PingTracker pings;
  const std::string earlier = pings.ping({});
  const std::string probe = pings.probe({});
  pings.pong(earlier, {});
  EXPECT_FALSE(pings.take_answer_to_probe());
  pings.pong(probe, {});
  EXPECT_TRUE(pings.take_answer_to_probe());
  EXPECT_FALSE(pings.take_answer_to_probe());
}

}  // namespace parlour::net
