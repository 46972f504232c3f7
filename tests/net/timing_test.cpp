#include "net/timing.hpp"

#include <gmock/gmock.h>

namespace parlour::net {
namespace {

struct Silence {
  std::vector<int> pinged_at;
  int given_up_at = 0;
};

Silence stay_silent(Pulse& pulse, bool eager) {
  Silence silence;
  for (int second = 1; second < 1000 && silence.given_up_at == 0; ++second) {
    const Pulse::Due due = pulse.after_a_second(eager);
    if (due == Pulse::Due::give_up) silence.given_up_at = second;
    if (due != Pulse::Due::ping) continue;
    pulse.ping({});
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

TEST(Pulse, PingsEveryTwentySecondsAndGivesUpAfterThree) {
  Pulse pulse;
  const Silence silence = stay_silent(pulse, false);
  EXPECT_THAT(silence.pinged_at, testing::ElementsAre(20, 40, 60));
  EXPECT_EQ(silence.given_up_at, 80);
}

TEST(Pulse, HurriesAsSoonAsRoundTripsAreWanted) {
  Pulse pulse;
  for (int second = 0; second < 5; ++second) pulse.after_a_second(false);
  const Silence silence = stay_silent(pulse, true);
  EXPECT_THAT(silence.pinged_at, testing::ElementsAre(1, 3, 5));
  EXPECT_EQ(silence.given_up_at, 7);
}

TEST(Pulse, TimesEachPongAgainstItsOwnPingOnce) {
  Pulse pulse;
  const Instant start;
  const std::string first = pulse.ping(start);
  const std::string second = pulse.ping(start + 2s);
  for (const char* unasked : {"", "0", "3", "-1", "x"}) EXPECT_FALSE(pulse.pong(unasked, start));
  EXPECT_EQ(pulse.pong(first, start + 2100ms), 2100ms);
  EXPECT_EQ(pulse.pong(second, start + 2150ms), 150ms);
  EXPECT_FALSE(pulse.pong(second, start + 9s));
  EXPECT_EQ(stay_silent(pulse, true).pinged_at.size(), 3);
}

TEST(Pulse, TakesOnlyAFreshPongAsTheAnswerToAProbe) {
  Pulse pulse;
  const std::string earlier = pulse.ping({});
  const std::string probe = pulse.probe({});
  pulse.pong(earlier, {});
  EXPECT_FALSE(pulse.take_answer_to_probe());
  pulse.pong(probe, {});
  EXPECT_TRUE(pulse.take_answer_to_probe());
  EXPECT_FALSE(pulse.take_answer_to_probe());
}

}  // namespace parlour::net
