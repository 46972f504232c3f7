#include "house.hpp"

namespace parlour {
namespace {

Time time_of(const json::Value& value) { return Time{Millis{value.as_int64()}}; }

// A round of ten minutes has just begun. The parameter is how far the wall clock gets set.
class WallClock : public House, public testing::WithParamInterface<Millis> {
 protected:
  WallClock() { start_round(); }

  void start_round() {
    send(alone, R"({"type": "start", "operation": "add", "max": 5, "seconds": 600})");
  }

  // As a page works it out.
  std::chrono::seconds::rep seconds_left() {
    const json::Value view = parsed(*try_view(alone));
    const Millis left = time_of(view.at_pointer("/shared/ends_at")) - time_of(view.at("now"));
    return std::chrono::round<std::chrono::seconds>(left).count();
  }

  void expect_bell_in(std::chrono::seconds left) {
    EXPECT_EQ(seconds_left(), left.count());
    wait(left - 1s);
    EXPECT_EQ(see(alone, "/shared/phase"), "playing");
    wait(2s);
    EXPECT_EQ(see(alone, "/shared/phase"), "over");
  }

  Caller alone = create({.game = "math", .solo = true});
};

INSTANTIATE_TEST_SUITE_P(, WallClock, testing::Values(-1h, 1h, -24h * 30, 24h * 30));

TEST_P(WallClock, ARoundKeepsItsLength) {
  wait(20s);
  timeline.move_date(GetParam());
  expect_bell_in(580s);
}

TEST_P(WallClock, ARoundThatNobodyWatchesKeepsItsLength) {
  wait(400s);
  timeline.move_date(GetParam());
  expect_bell_in(200s);
}

TEST_P(WallClock, ARoundKeepsItsLengthThroughARestart) {
  timeline.move_date(GetParam());
  wait(20s);
  process.reset();
  wait(30s);
  restart();
  expect_bell_in(550s);
}

TEST_P(WallClock, ARoundKeepsItsLengthThroughATakeover) {
  disk.shared = true;
  restart();
  EXPECT_EQ(seconds_left(), 600);
  timeline.move_date(GetParam());
  wait(20s);
  const auto former_owner = std::exchange(process, start_process());
  expect_bell_in(580s);
}

TEST_P(WallClock, ARoundDoesNotFreezeIfTheDateIsSetBackWhileTheServerIsDown) {
  wait(20s);
  ASSERT_EQ(send(alone, R"({"type": "miss", "index": 0, "value": 99})"), "done");
  process.reset();
  timeline.move_date(-std::chrono::abs(GetParam()));
  restart();
  EXPECT_EQ(seconds_left(), 580);
  wait(20s);
  restart();
  expect_bell_in(560s);
}

TEST_P(WallClock, APongTellsTheSameTimeAsAView) {
  timeline.move_date(GetParam());
  wait(2s);
  restart();
  const auto socket = connect(alone);
  const Time earlier = socket->subscription->now();
  const Time shown = time_of(see(alone, "/now"));
  EXPECT_THAT(shown, testing::AllOf(testing::Ge(earlier), testing::Le(earlier + 10ms)));
}

TEST_P(WallClock, ARoomWithNoDeadlineTakesUpTheNewDate) {
  send(alone, R"({"type": "finish"})");
  timeline.move_date(GetParam());
  wait(6min);
  for (const Caller& caller : {alone, create({.game = "rose"})}) {
    EXPECT_LT(std::chrono::abs(time_of(see(caller, "/now")) - timeline.date()), 10ms);
  }
}

TEST_P(WallClock, DatesFollowIt) {
  send(alone, R"({"type": "finish"})");
  const Caller host = create({.game = "mind", .name = "Ana"});
  send(host, R"({"type": "add_bot"})");
  timeline.move_date(GetParam());
  start_round();
  send(alone, R"({"type": "finish"})");
  send(host, R"({"type": "start"})");

  const auto exported = [&](const Caller& caller, std::string_view pointer) {
    const auto ask = [&](const auto& answer) { rooms().export_object(caller, answer); };
    return time_of(parsed(*await<std::string>(ask)).at_pointer(pointer));
  };
  const auto is_today =
      testing::AllOf(testing::Gt(timeline.date() - 1s), testing::Lt(timeline.date() + 1s));
  EXPECT_THAT(exported(alone, "/rounds/0/started_at") + GetParam(), is_today);
  EXPECT_THAT(exported(alone, "/rounds/1/started_at"), is_today);
  EXPECT_THAT(exported(host, "/games/0/created_at") + GetParam(), is_today);
  EXPECT_THAT(exported(host, "/games/0/started_at"), is_today);
  EXPECT_THAT(disk.rooms[create({.game = "rose"}).code].opened_at, is_today);
}

// Ana and Ben at a game of The Mind, which has not started.
class Gaps : public House {
 protected:
  void start_playing() {
    send(ana, R"({"type": "start"})");
    for (const Caller& player : {ana, ben}) send(player, R"({"type": "ready"})");
    for (int waits = 0; waits < 500 && shared("phase") != "playing"; ++waits) wait();
    ASSERT_EQ(shared("phase"), "playing");
  }

  json::Value shared(const std::string& field) { return see(ana, "/shared/" + field); }

  std::string play_of(const Caller& player) {
    return serialize(json::Value{
        {"type", "play"}, {"card", see(player, "/seat/hand/0")}, {"run", shared("run")}});
  }

  // Plays the higher card, which is then held, and gives the sending of the lower.
  Task play_out_of_order() {
    const bool ana_is_low =
        see(ana, "/seat/hand/0").as_int64() < see(ben, "/seat/hand/0").as_int64();
    const Caller& low = ana_is_low ? ana : ben;
    const Caller& high = ana_is_low ? ben : ana;
    const std::string lower_card = play_of(low);
    EXPECT_EQ(send(high, play_of(high)), "done");
    (ana_is_low ? anas_socket : bens_socket)->subscription->note_sign_of_life();
    return [this, &low, lower_card] { send(low, lower_card); };
  }

  Caller ana = create({.game = "mind", .name = "Ana"});
  Caller ben = join(ana, "Ben");
  std::shared_ptr<FakeSocket> anas_socket = connect(ana);
  std::shared_ptr<FakeSocket> bens_socket = connect(ben);
};

TEST_F(Gaps, ASleepPausesTheMindBeforeABotCanPlay) {
  send(ana, R"({"type": "add_bot"})");
  start_playing();
  anas_socket->take();
  timeline.sleep(60s);
  wait();

  const json::Value told = anas_socket->take().at(0).at("shared");
  EXPECT_EQ(told.at("phase"), "focusing");
  EXPECT_EQ(told.at_pointer("/last/event"), "restarted");
  EXPECT_EQ(told.at("lives"), 3);
  EXPECT_THAT(told.at("pile").as_array(), IsEmpty());
}

TEST_F(Gaps, ASleepPausesATableWithNoDeadlineAndLeavesItsPlayersPresent) {
  start_playing();
  anas_socket->take();
  timeline.sleep(25s);
  wait();

  const json::Value told = anas_socket->take().at(0).at("shared");
  EXPECT_EQ(told.at("phase"), "focusing");
  for (const json::Value& player : told.at("players").as_array()) {
    EXPECT_EQ(player.at("online"), true);
    EXPECT_FALSE(player.as_object().contains("replaceable_at"));
  }
}

TEST_F(Gaps, ACardThatWaitedOutASleepCostsNothing) {
  start_playing();
  const Task play_lower_card = play_out_of_order();
  timeline.sleep(25s);
  play_lower_card();
  EXPECT_EQ(shared("last/event"), "restarted");
  EXPECT_EQ(shared("lives"), 2);
}

TEST_F(Gaps, NeitherAQuietTableNorASetClockIsAGap) {
  start_playing();
  timeline.move_date(1h);
  wait(2min);
  EXPECT_EQ(shared("phase"), "playing");
}

TEST_F(Gaps, ACardThatWaitedOutAStallIsReadBeforeTheHoldEnds) {
  start_playing();
  const Task play_lower_card = play_out_of_order();
  timeline.sleep(220ms);
  play_lower_card();
  EXPECT_EQ(shared("lives"), 2);
  EXPECT_EQ(shared("level"), 2);
}

TEST_F(Gaps, AHoldStillEndsAfterAStallIfNoCardWasWaiting) {
  start_playing();
  play_out_of_order();
  timeline.sleep(220ms);
  wait();
  EXPECT_EQ(shared("lives"), 1);
}

TEST_F(Gaps, AnAbsenceStillEndsIfTheDateIsSetBackWhileTheServerIsDown) {
  start_playing();
  bens_socket.reset();
  wait(15s);
  anas_socket.reset();
  process.reset();
  timeline.move_date(-1h);
  restart();
  // Asking for the view takes time, so it must come before the date is read.
  const Time replaceable_at = time_of(shared("players/1/replaceable_at"));
  EXPECT_LE(replaceable_at, timeline.date() + 30s);
}

}  // namespace
}  // namespace parlour
