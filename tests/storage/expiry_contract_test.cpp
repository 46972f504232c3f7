#include "each_store.hpp"

namespace parlour {
namespace {

class ExpiryContract : public EachStore {
 protected:
  // Rooms are made on day 1, so by default they are overdue.
  ExpiryReport step(Millis running_time, Time before = day(5)) {
    return store().expire({before, running_time, 24h, 100});
  }

  Made room{store(), "ROOM"};
};

INSTANTIATE_TEST_SUITE_P(, ExpiryContract, testing::Values("Sqlite", "Postgres", "Disk"),
                         store_name);

TEST_P(ExpiryContract, ARoomGoesOnceItHasBeenOverdueForTheWholeGrace) {
  EXPECT_FALSE(step(5h, day(1)).any_overdue);
  EXPECT_TRUE(step(10h).any_overdue);
  reopen();
  EXPECT_EQ(step(0h).running_time, 10h);
  EXPECT_THAT(step(34h - 1ms).erased, IsEmpty());

  const ExpiryReport last = step(34h);
  EXPECT_THAT(last.erased, ElementsAre(room.code));
  EXPECT_FALSE(last.any_overdue);
}

TEST_P(ExpiryContract, TheGraceStartsAgainAfterACorrectedDateALoadOrAnOpening) {
  const std::vector<std::function<void()>> reprieves{
      [&] { step(0h, day(1)); }, [&] { room.claim = store().load("ROOM")->claim; },
      [&] { commit_one(store(), room({.opened_at = day(1)})); }};
  Millis running_time = 0h;
  step(running_time);
  for (const auto& reprieve : reprieves) {
    reprieve();
    EXPECT_THAT(step(running_time += 24h).erased, IsEmpty());
  }
  store().peek("ROOM");
  EXPECT_THAT(step(running_time + 24h).erased, ElementsAre(room.code));
}

TEST_P(ExpiryContract, OpeningUnderASlowClockDoesNotAgeARoom) {
  commit_one(store(), room({.opened_at = day(5)}));
  commit_one(store(), room({.opened_at = day(2)}));
  EXPECT_FALSE(step(0h).any_overdue);
}

TEST_P(ExpiryContract, AGroupLastsWhileAnyOfItsRoomsDoesAndKeepsTheirResults) {
  const Made& group = room;
  const Made old(store(), "OLD", &group);
  const Made recent(store(), "RECENT", &group);
  store().commit({old({.results = {result(1, "a")}}), recent({.opened_at = day(5)})});
  step(0h);
  const ExpiryReport report = step(24h);
  EXPECT_THAT(report.erased, ElementsAre(old.code));
  EXPECT_FALSE(report.any_overdue);

  step(24h, day(6));
  commit_one(store(), recent({.opened_at = day(5)}));
  EXPECT_THAT(step(48h, day(6)).erased, IsEmpty()) << "a room is in use under a wrong date";
  EXPECT_THAT(step(72h, day(6)).erased, ElementsAre(recent.code));
  EXPECT_THAT(results_of(store(), {group.claim.id}), ElementsAre(result(1, "a")));
  EXPECT_THAT(step(72h, day(6)).erased, ElementsAre(group.code));
  EXPECT_THAT(results_of(store(), {group.claim.id}), IsEmpty());
}

}  // namespace
}  // namespace parlour
