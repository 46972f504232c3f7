#include "house.hpp"

namespace parlour {
namespace {

constexpr std::chrono::days year{365};

class Expiring : public House {
 protected:
  bool is_kept(const Caller& host) const { return disk.rooms.contains(host.code); }

  // A room that is overdue when the server next starts.
  Caller create_overdue() {
    Caller host = create({.game = "rose"});
    timeline.move_date(2 * year);
    return host;
  }
};

TEST_F(Expiring, ARoomInUseOutlastsTheCorrectionOfASlowClock) {
  timeline.move_date(-2 * year);
  restart();
  const Caller host = create({.game = "rose"});
  const auto socket = connect(host);
  timeline.move_date(2 * year);
  wait(26h);
  EXPECT_TRUE(is_kept(host));
  EXPECT_EQ(socket->closed_by, "");
}

TEST_F(Expiring, AStartWithAFastClockErasesNothingAndCountsForNothing) {
  const Caller host = create({.game = "rose"});
  for (int mistakes = 0; mistakes < 2; ++mistakes) {
    timeline.move_date(std::chrono::days{400});
    restart();
    wait(13h);
    timeline.move_date(-std::chrono::days{400});
    restart();
    wait();
  }
  EXPECT_TRUE(is_kept(host));
}

TEST_F(Expiring, OnlyRunningTimeCountsAndItIsSummedOverStarts) {
  const Caller host = create_overdue();
  for (int starts = 0; starts < 4; ++starts) {
    restart();
    wait(3h);
    timeline.sleep(48h);
    wait(3h);
    EXPECT_TRUE(is_kept(host));
  }
  wait(10min);
  EXPECT_FALSE(is_kept(host));
}

TEST_F(Expiring, OpeningAnOverdueRoomKeepsIt) {
  const Caller host = create_overdue();
  restart();
  wait(24h);
  EXPECT_THAT(try_view(host), Accepted());
  wait(2h);
  EXPECT_TRUE(is_kept(host));
}

TEST_F(Expiring, TimeThatSeveralProcessesRunThroughCountsOnce) {
  disk.shared = true;
  const Caller host = create_overdue();
  restart();
  wait(20s);
  const auto second = start_process();
  wait(24h - 20s);
  EXPECT_TRUE(is_kept(host));
  wait(10min);
  EXPECT_FALSE(is_kept(host));
}

TEST_F(Expiring, ARoomInUseIsKeptThoughEveryDateThatItGetsLooksOverdue) {
  // As a process with a right date sees the rooms of one that is two years behind.
  settings.keep_days = -2 * 365;
  restart();
  const Caller unused = create({.game = "rose"});
  const Caller watched = create({.game = "rose"});
  const auto socket = connect(watched);
  wait(26h);
  EXPECT_FALSE(is_kept(unused));
  EXPECT_TRUE(is_kept(watched));
}

}  // namespace
}  // namespace parlour
