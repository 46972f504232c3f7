#include "base/json_write.hpp"
#include "classroom.hpp"
#include "playbook.hpp"
#include "support/random_play.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using testing::HasSubstr;

TEST(Math, PassesRandomPlay) { play_at_random(playbook()); }

TEST(Math, ARightAnswerScoresAndOpensTheNextProblem) {
  Classroom room;
  room.begin();
  const Fact second = room.seat(room.ana).problems.at(1);
  room.score(room.ana, 1);
  const SeatView view = room.seat(room.ana);
  EXPECT_EQ(view.score, 1);
  EXPECT_EQ(view.problems.at(0).index, 1);
  EXPECT_EQ(Fact{view.problems.at(0)}, second);
  EXPECT_GE(view.problems.size(), 10U);
}

TEST(Math, AWrongRepeatedOrEarlyAnswerNeverScores) {
  Classroom room;
  room.begin();
  const Answer right = room.right_answer(room.ana);
  const Answer ahead{1, room.seat(room.ana).problems.at(1).result()};
  EXPECT_THAT(room.play(room.ana, Answer{0, right.value + 1}), Refused(Refusal::wrong));
  EXPECT_THAT(room.play(room.ana, ahead), Refused(Refusal::stale));
  EXPECT_THAT(room.play(room.ana, right), Accepted());
  EXPECT_THAT(room.play(room.ana, right), Refused(Refusal::stale));
  EXPECT_EQ(room.seat(room.ana).score, 1);
}

TEST(Math, ProblemsNeverRunOut) {
  Classroom room;
  room.begin({.operation = add, .max = 10, .seconds = 5});
  room.score(room.ana, 100);
  EXPECT_EQ(room.seat(room.ana).problems.at(0).index, 100);
}

TEST(Math, ABadSettingSaysWhatToChange) {
  const auto complaint = [](const Start& start) {
    const auto outcome = Classroom{}.host(start);
    EXPECT_THAT(outcome, Refused(Code::out_of_range));
    return outcome ? "" : outcome.problem().message;
  };
  EXPECT_THAT(complaint({.operation = add, .max = 0}), HasSubstr("maximum from 1 to 100"));
  EXPECT_THAT(complaint({.operation = add, .max = 101}), HasSubstr("maximum from 1 to 100"));
  EXPECT_THAT(complaint({.operation = divide, .max = 9, .table = 0}), HasSubstr("table from 1"));
  EXPECT_THAT(complaint({.operation = add, .max = 9, .table = 7}), HasSubstr("multiplication or"));
  EXPECT_THAT(complaint({.operation = add, .max = 9, .practise = true}), HasSubstr("alone"));
}

// Everyone answers the one fact that this round holds: 7 × 1, either way round.
void answer_in(Classroom& room, SeatId player, double ms) {
  ASSERT_THAT(room.play(player, Answer{room.seat(player).score, 7, ms}), Accepted());
}

TEST(Math, TheHeatMapHasAPlayersOwnTimesAndTheClassesMedian) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  const SeatId cleo = room.join("Cleo");
  room.begin({.operation = multiply, .max = 1, .table = 7});
  answer_in(room, room.ana, 1000);
  answer_in(room, room.ana, 2000);
  answer_in(room, ben, 1e300);
  answer_in(room, cleo, 4000);

  EXPECT_EQ(json::write(*answer(room.review({.seat = room.ana}), OwnHeatMap{})),
            R"({"facts":[{"a":1,"operation":"multiply","b":7,"ms":1500,"players":1,)"
            R"("solved":1,"shaky":0,"wrong":0}]})");
  EXPECT_EQ(json::write(*answer(room.review(), ClassHeatMap{})),
            R"({"facts":[{"a":1,"operation":"multiply","b":7,"ms":4000,"players":3,)"
            R"("solved":3,"shaky":0,"wrong":0}]})");
}

TEST(Math, PracticeUsesWhatEarlierRoundsLearnt) {
  Classroom room{RoomKind::solo};
  Start sevens{.operation = divide, .max = 12, .seconds = 60, .table = 7};
  room.begin(sevens);
  for (int count = 0; count < 48; ++count) {
    Answer next = room.right_answer(room.ana);
    next.ms = next.value == 8 || next.value == 9 ? 6000 : 900;
    ASSERT_THAT(room.play(room.ana, next), Accepted());
  }
  room.finish();

  sevens.practise = true;
  ASSERT_THAT(room.play({.seat = room.ana, .host = true}, sevens), Accepted());
  const auto is_slow = [](const Fact& fact) { return fact.a == 56 || fact.a == 63; };
  const std::vector<Fact>& deck = room.state().shared.deck;
  EXPECT_GT(std::ranges::count_if(deck, is_slow), std::ssize(deck) * 2 / 3);
}

TEST(Math, ASeatsRecordStaysSmallHoweverManyFactsItMeets) {
  Player player;
  for (const Fact& fact : facts_of(divide, {.max = 100, .table = 100}))
    player.paces.record(fact, 2s);
  EXPECT_EQ(fact_of(player.paces.times().rbegin()->first), (Fact{10'000, divide, 100}));
  for (const Fact& fact : facts_of(subtract, {.max = 50})) player.paces.record(fact, 2s);
  EXPECT_EQ(player.paces.times().size(), Paces::max_facts);
  EXPECT_LT(json::write(player).size(), 5000U);
}

}  // namespace
}  // namespace parlour::math
