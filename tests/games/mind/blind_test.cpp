#include "base/json_write.hpp"
#include "games/mind/bots.hpp"
#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Sitting playing_blind(const Hands& hands, std::size_t bots = 0) {
  return playing(hands, bots, {.blind = true});
}

void lay_slowly(Sitting& table, const Numbers& cards) {
  for (const int card : cards) {
    ASSERT_THAT(table.lay(card), Accepted());
    table.wait(1s);
  }
}

TEST(MindBlind, PlayGoesOnPastAMistakeAndAnyDisorderCostsOneLifeAtTheEnd) {
  Sitting table = playing_blind({{10, 30}, {20, 40}, {50}});
  lay_slowly(table, {50, 20, 40, 10});
  EXPECT_EQ(table.phase(), Phase::playing);
  EXPECT_EQ(table.lives(), 3);
  EXPECT_EQ(json::write(table.shared().pile), "[null,null,null,null]");
  EXPECT_THAT(table.last().laid, IsEmpty());
  EXPECT_EQ(table.last().seat, ana);

  lay_slowly(table, {30});
  EXPECT_EQ(table.last().event, Event::mistake);
  EXPECT_TRUE(table.last().turned_over);
  EXPECT_THAT(table.last().laid, ElementsAre(Owned(50, cleo), Owned(20, ben), Owned(40, ben),
                                             Owned(10, ana), Owned(30, ana)));
  EXPECT_EQ(table.lives(), 2);
  EXPECT_EQ(table.level(), 2);
}

TEST(MindBlind, TheLastLifeIsLostWithThePileFaceUpAndInTheRecord) {
  Sitting table = playing_blind({{10}, {20}});
  table.state().shared.lives = 1;
  lay_slowly(table, {20, 10});
  EXPECT_EQ(table.phase(), Phase::lost);
  EXPECT_THAT(table.pile(), ElementsAre(20, 10));

  const GameRecord game = *answer(table.review(), Replay{});
  EXPECT_TRUE(game.blind);
  ASSERT_EQ(game.moves.size(), 3);
  EXPECT_EQ(game.moves[1].event, Event::played);
  EXPECT_EQ(game.moves[2].event, Event::mistake);
  EXPECT_EQ(game.moves[2].cards.at(0).card, Card{10});
}

TEST(MindBlind, CardsThatCrossAreForgivenOnlyWithinTheHold) {
  for (const Millis apart : {0ms, shortest_hold - 1ms, shortest_hold}) {
    Sitting table = playing_blind({{10}, {20}});
    ASSERT_THAT(table.lay(20), Accepted());
    table.wait(apart);
    lay_slowly(table, {10});
    EXPECT_EQ(table.lives(), apart < shortest_hold ? 2 : 1) << apart.count();
  }
}

TEST(MindBlind, AShurikenShowsItsCardsAndMayEndTheLevel) {
  Sitting table = playing_blind({{10, 30}, {20, 40}});
  lay_slowly(table, {20, 10});
  ASSERT_THAT(table.play(ana, Shuriken{}), Accepted());
  ASSERT_THAT(table.play(ben, Shuriken{}), Accepted());
  EXPECT_THAT(table.last().discarded, ElementsAre(Owned(30, ana), Owned(40, ben)));
  EXPECT_THAT(table.last().laid, ElementsAre(Owned(20, ben), Owned(10, ana)));
  EXPECT_EQ(table.lives(), 1);
}

// All that anyone could notice of a level, in which the same seats do the same at the same times.
std::string seen_of_script(const Hands& hands, std::uint64_t seed) {
  Sitting table = playing_blind(hands);
  Random random{seed};
  for (const SeatId seat : {ana, ben, cleo}) {
    table.member(seat).linked = random.one_in(2);
    table.member(seat).round_trip = RoundTrip{Millis{random.between(0, 800)}};
  }
  std::string seen;
  const auto note = [&](const Sitting::Outcome& outcome) {
    seen += outcome ? json::write(outcome->asked) : outcome.problem().code;
  };
  while (cards_in_hands(table.table()).size() > 6 && seen.size() < 50'000) {
    const SeatId seat{random.between(1, 3)};
    const Numbers hand = table.hand(seat);
    if (table.phase() == Phase::focusing) table.get_ready();
    if (random.one_in(3) && hand.size() > 1) note(table.lay(hand[0]));
    if (random.one_in(15)) note(table.play(seat, Stop{}));
    if (random.one_in(2)) table.tell(HeardFrom{seat});
    table.wait(random.one_in(20) ? 2s : 50ms * random.between(0, 3));
    seen += json::write(table.shared()) + json::write(table.next_deadline());
  }
  return seen;
}

TEST(MindBlind, NothingThatHappensDependsOnTheNumbers) {
  const Numbers low{1, 2, 3, 4};
  const Numbers middle{41, 42, 43, 44};
  const Numbers high{81, 82, 83, 84};
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    EXPECT_EQ(seen_of_script({low, middle, high}, seed), seen_of_script({high, middle, low}, seed))
        << seed;
  }
}

TEST(MindBlind, ABotCountsFromTheStartWhateverIsLaid) {
  for (const int laid : {2, 90}) {
    Sitting table = playing_blind({{laid, 95}, {6}}, 1);
    const Time began = table.now();
    lay_slowly(table, {laid});
    EXPECT_EQ(table.next_deadline(), began + reaction + 7 * first_pace);
  }
}

TEST(MindBlind, ABotLearnsAPaceOnlyFromTheTurningOver) {
  Sitting table = playing_blind({{20}, {90}}, 1);
  ASSERT_THAT(table.lay(20), Accepted());
  table.wait(shortest_hold);
  EXPECT_THAT(table.pile(), ElementsAre(face_down));
  EXPECT_EQ(table.table().shared().pace, first_pace);
  table.wait(1s);
  EXPECT_EQ(table.level(), 2);
  EXPECT_LT(table.table().shared().pace, first_pace);
}

TEST(MindBlind, BotsAloneWinWithoutAMistake) {
  for (const std::size_t bots : {2, 8}) {
    Sitting table{0, bots, {.seats = 8, .blind = true}};
    table.begin();
    table.wait(1h);
    EXPECT_EQ(table.phase(), Phase::won);
    EXPECT_EQ(table.lives(), table.shared().most_lives);
  }
}

TEST(MindBlind, StartChoosesItAndTheNextGameKeepsIt) {
  Sitting table{2};
  ASSERT_THAT(table.host(Start{true}), Accepted());
  ASSERT_THAT(table.host(Abandon{}), Accepted());
  table.begin();
  EXPECT_TRUE(table.shared().blind);
  ASSERT_THAT(table.host(Abandon{}), Accepted());
  ASSERT_THAT(table.host(Start{false}), Accepted());
  EXPECT_FALSE(table.shared().blind);
}

}  // namespace
}  // namespace parlour::mind
