#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

GameRecord only_game(Sitting& table) {
  const std::vector<GameRecord> games = all_in(results(table.review()).games);
  EXPECT_THAT(games, SizeIs(1));
  return games.at(0);
}

void lose(Sitting& table) {
  table.state().shared.lives = 1;
  table.get_ready();
  const SeatId other = cards_in_hands(table.table()).front().seat == ana ? ben : ana;
  ASSERT_THAT(table.lay(table.hand(other).front()), Accepted());
  table.wait(1s);
}

TEST(MindRecord, ALobbyIsAGameThatHasNotStarted) {
  Sitting table{2};
  const GameRecord game = only_game(table);
  EXPECT_EQ(game.status, Status::before);
  EXPECT_EQ(game.created_by, "Ana");
  EXPECT_EQ(game.created_at, Sitting::start);
  EXPECT_FALSE(game.started_at);
  EXPECT_THAT(game.players, SizeIs(2));
  EXPECT_THAT(answer(table.review(), Replay{}), Refused(Code::not_found));
}

TEST(MindRecord, NothingOfALevelIsExportedUntilItIsOver) {
  Sitting table{2};
  table.begin();
  EXPECT_THAT(only_game(table).moves, IsEmpty());
  table.clear_level();
  table.get_ready();
  ASSERT_THAT(table.lay(value_of(cards_in_hands(table.table()).front().card)), Accepted());

  const GameRecord game = only_game(table);
  EXPECT_EQ(game.status, Status::run);
  EXPECT_THAT(game.moves, SizeIs(3)) << "level 1: a deal and two cards";
  EXPECT_THAT(all_in(results_sheet(table.review())), SizeIs(1 + 4));
  EXPECT_THAT(answer(table.review(), Replay{}), Refused(Code::not_found));
}

TEST(MindRecord, AMistakeIsOneMoveWithEachCardsSlotAndOwner) {
  Sitting table{2};
  table.wait(1min);
  table.begin();
  const OwnedCards dealt = cards_in_hands(table.table());
  lose(table);

  const GameRecord game = only_game(table);
  EXPECT_EQ(game.result, GameResult::lose);
  EXPECT_EQ(game.started_at, Sitting::start + 1min);
  ASSERT_THAT(game.moves, SizeIs(2));
  EXPECT_EQ(game.ended_at, game.moves[1].at);
  EXPECT_EQ(game.moves[1].move, 2);
  EXPECT_EQ(game.moves[1].lives, 0);
  EXPECT_THAT(
      game.moves[1].cards,
      ElementsAre(
          testing::FieldsAre(dealt[0].card, Slot::graveyard, dealt[0].seat, testing::IsFalse()),
          testing::FieldsAre(dealt[1].card, Slot::inGame, dealt[1].seat, testing::IsFalse())));
}

TEST(MindRecord, TheReplayIsOfTheGameThatEndedLast) {
  Sitting table{2};
  for (int game = 0; game < 2; ++game) {
    table.begin();
    if (game == 1) table.clear_level();
    lose(table);
  }
  table.begin();
  EXPECT_THAT(all_in(results(table.review()).games), SizeIs(3));
  EXPECT_EQ(answer(table.review(), Replay{})->moves.back().level, 2);
}

TEST(MindRecord, AnAbandonedGameEndsWithNoResultAndLeavesALobby) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.host(Abandon{}), Accepted());
  EXPECT_EQ(table.phase(), Phase::lobby);
  EXPECT_EQ(table.last().event, Event::abandoned);
  EXPECT_THAT(table.hand(ana), IsEmpty());
  EXPECT_FALSE(table.next_deadline());
  EXPECT_EQ(only_game(table).status, Status::ended);
  EXPECT_FALSE(only_game(table).result);
  EXPECT_THAT(table.host(Abandon{}), Refused(Refusal::not_playing));

  table.join("Cleo");
  table.begin();
  EXPECT_EQ(table.lives(), 3);
}

TEST(MindRecord, AStandInsCardIsItsOwnEvenIfThePlayerReturnsBeforeItLands) {
  Sitting table = playing({{10, 90}, {20, 95}});
  table.set_online(ben, false);
  ASSERT_THAT(table.host(HandToBot{ben}), Accepted());
  table.get_ready();
  while (!is_any_card_held(table.table())) table.wait(50ms);
  table.set_online(ben, true);
  table.wait(1s);
  ASSERT_EQ(table.last().event, Event::mistake);
  EXPECT_EQ(table.last().laid.at(0).stand_in, true);
  EXPECT_FALSE(table.last().discarded.at(0).stand_in);

  table.clear_level();
  EXPECT_FALSE(table.last().laid.at(0).stand_in);
  std::vector<SheetCell> by_stand_in;
  const std::vector<SheetRow> sheet = all_in(results_sheet(table.review()));
  ASSERT_EQ(sheet[0].back(), SheetCell{"stand_in"});
  for (const auto& row : sheet) {
    if (row.back() == SheetCell{"true"}) by_stand_in.push_back(row.at(8));
  }
  EXPECT_THAT(by_stand_in, ElementsAre(SheetCell{20}));
}

TEST(MindRecord, TheEndingStillNamesAPlayerWhoWasRemoved) {
  Sitting table{2};
  table.begin();
  lose(table);
  table.set_removed(ben, true);
  table.join("Cleo");
  EXPECT_THAT(table.shared().team.value(),
              ElementsAre(testing::FieldsAre(ana, "Ana"), testing::FieldsAre(ben, "Ben")));
}

TEST(MindRecord, EachPersonWhoIsThereTakesPartOnceInAGame) {
  Sitting table{2, 1};
  table.set_online(ben, false);
  table.begin();
  EXPECT_EQ(table.plays(ana), std::vector{Played{}});
  EXPECT_TRUE(table.plays(ben).empty());

  table.set_online(ben, true);
  table.get_ready();
  ASSERT_THAT(table.play(ana, Stop{}), Accepted());
  table.get_ready();
  EXPECT_EQ(table.plays(ana), std::vector{Played{}});
  EXPECT_EQ(table.plays(ben), std::vector{Played{}});
  EXPECT_TRUE(table.plays(cleo).empty());
}

TEST(MindRecord, ErasingAPlayerEndsTheGameAndTakesThemOutOfIt) {
  Sitting table = playing({{10}, {20}, {30}});
  ASSERT_THAT(table.lay(10), Accepted());
  table.erase(ana);
  EXPECT_EQ(table.phase(), Phase::lobby);

  const GameRecord game = *answer(table.review(), Replay{});
  EXPECT_FALSE(game.created_by);
  EXPECT_EQ(game.players.size(), 2U);
  EXPECT_EQ(all_in(results_sheet(table.review())).size(), 3U);
  EXPECT_THAT(table.host(Start{}), Accepted());
}

}  // namespace
}  // namespace parlour::mind
