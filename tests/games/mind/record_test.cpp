#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

GameRecord only_game(Sitting& table) {
  const Results all = results(table.review());
  EXPECT_THAT(all.games, SizeIs(1));
  return all.games.at(0);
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
  EXPECT_THAT(results_sheet(table.review()), SizeIs(1 + 4));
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
  EXPECT_THAT(game.moves[1].cards,
              ElementsAre(testing::FieldsAre(dealt[0].card, Slot::graveyard, dealt[0].seat),
                          testing::FieldsAre(dealt[1].card, Slot::inGame, dealt[1].seat)));
}

TEST(MindRecord, TheReplayIsOfTheGameThatEndedLast) {
  Sitting table{2};
  for (int game = 0; game < 2; ++game) {
    table.begin();
    if (game == 1) table.clear_level();
    lose(table);
  }
  table.begin();
  EXPECT_THAT(results(table.review()).games, SizeIs(3));
  EXPECT_EQ(answer(table.review(), Replay{})->moves.back().level, 2);
}

}  // namespace
}  // namespace parlour::mind
