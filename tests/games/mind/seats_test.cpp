#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::IsEmpty;

TEST(MindSeats, ATableHasFromTwoToEight) {
  for (const int seats : {-1, 1, 9}) {
    EXPECT_THAT(Sitting::try_open(no_content, {.seats = seats}), Refused(Code::bad_options));
  }
  for (const std::size_t seats : {2, 8}) {
    Sitting table{1, seats - 1, {.seats = static_cast<int>(seats)}};
    EXPECT_THAT(table.try_join("Ivo"), Refused(Code::room_full));
    EXPECT_THAT(table.host(AddBot{}), Refused(Code::room_full));
  }
}

TEST(MindSeats, LargerTablesFaceFewerLevelsAndNeverGainOnTheirFirstLives) {
  for (const auto& [players, levels] : {std::pair{5, 7}, {6, 6}, {7, 5}, {8, 5}}) {
    Sitting table{static_cast<std::size_t>(players), 0, {.seats = 8}};
    table.begin();
    for (int level = 1; level <= levels; ++level) {
      EXPECT_EQ(table.lives(), players);
      table.clear_level();
    }
    EXPECT_EQ(table.phase(), Phase::won);
  }
}

TEST(MindSeats, EightPlayersWinBackALifePastFive) {
  Sitting table{8, 0, {.seats = 8}};
  table.begin();
  table.state().shared.lives = 6;
  for (int level = 1; level <= 3; ++level) table.clear_level();
  EXPECT_EQ(table.lives(), 7);
}

TEST(MindSeats, ASpectatorHasNoSayUntilTheySitBetweenGames) {
  Sitting table = playing({{10}, {20}});
  const SeatId ivo = table.watch("Ivo");
  table.set_online(ana, false);
  table.wait(long_absence);
  EXPECT_TRUE(table.seat(ivo).watching);
  EXPECT_EQ(table.shared().watchers.at(0).name, "Ivo");
  EXPECT_THAT(table.play(ivo, Ready{}), Refused(Refusal::not_focusing));
  EXPECT_THAT(table.play(ivo, HandToBot{ana}), Refused(Code::no_seat));
  EXPECT_THAT(table.play(ivo, Sit{}), Refused(Code::already_started));

  ASSERT_THAT(table.host(Abandon{}), Accepted());
  EXPECT_THAT(table.play(ivo, Start{}), Refused(Code::no_seat));
  EXPECT_EQ(table.shared().players.size(), 2);
  ASSERT_THAT(table.play(ivo, Sit{}), Accepted());
  EXPECT_THAT(table.shared().watchers, IsEmpty());
  table.begin();
  EXPECT_EQ(table.hand(ivo).size(), 1);
}

TEST(MindSeats, ASpectatorCannotSitAtAFullTable) {
  Sitting table{4};
  const SeatId ivo = table.watch("Ivo");
  EXPECT_THAT(table.play(ivo, Sit{}), Refused(Code::room_full));
  EXPECT_TRUE(table.seat(ivo).watching);
  table.set_removed(dev, true);
  EXPECT_EQ(door_view(table.table()).free_seats, 1);
  EXPECT_THAT(table.play(ivo, Sit{}), Accepted());
}

TEST(MindSeats, ThoseSentToPlayAreSeatedInTurnAsSeatsComeFree) {
  Sitting table = playing({{10}, {20}, {30}});
  const SeatId ivo = table.watch("Ivo");
  const SeatId jo = table.watch("Jo");
  for (const SeatId seat : {ivo, jo}) table.tell(WantsToPlay{seat});
  EXPECT_TRUE(table.seat(ivo).queued);

  ASSERT_THAT(table.host(Abandon{}), Accepted());
  EXPECT_FALSE(table.seat(ivo).watching);
  EXPECT_TRUE(table.seat(jo).watching);
  table.set_removed(ben, true);
  EXPECT_FALSE(table.seat(jo).watching);
}

TEST(MindSeats, WithRematchAnyPlayerStartsTheNextGameButNotTheFirst) {
  Sitting table{2, 0, {.rematch = true}};
  EXPECT_THAT(table.play(ben, Start{}), Refused(Code::host_only));
  table.begin();
  while (table.phase() != Phase::won) table.clear_level();
  EXPECT_THAT(table.play(ben, Start{}), Accepted());
}

}  // namespace
}  // namespace parlour::mind
