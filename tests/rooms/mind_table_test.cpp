// What The Mind needs of the room layer: signs of life, and a log that fills in mid-game.

#include <boost/json/serialize.hpp>

#include "house.hpp"

namespace parlour {
namespace {

class MindTable : public House {
 protected:
  MindTable() : high(create({.game = "mind", .name = "Ana"})), low(join(high, "Ben")) {}

  std::int64_t card_of(const Caller& caller) { return see(caller, "/seat/hand/0").as_int64(); }

  // Level 1 is in play, and `low` has the lower card.
  void begin() {
    ASSERT_EQ(send(high, R"({"type": "start"})"), "done");
    if (card_of(high) < card_of(low)) std::swap(high, low);
    for (const Caller& each : {high, low}) ASSERT_EQ(send(each, R"({"type": "ready"})"), "done");
    wait(2s);
  }

  std::string play(const Caller& caller) {
    const json::Value command{
        {"type", "play"}, {"card", card_of(caller)}, {"run", see(caller, "/shared/run")}};
    return send(caller, boost::json::serialize(command));
  }

  Awaited<std::string> poll(bool follows) {
    const Version seen = see(low, "/version").as_int64();
    Awaited<std::string> view;
    polling = rooms().view_after(low, seen, view.answer(), follows);
    wait();
    return view;
  }

  json::Value outcome() {
    wait(3s);
    return see(high, "/shared/last/event");
  }

  Caller high;
  Caller low;
  std::unique_ptr<Subscription> polling;
};

TEST_F(MindTable, APongLetsAMistakeBeCharged) {
  begin();
  const auto socket = connect(low);
  play(high);
  EXPECT_EQ(socket->probes, 1);
  socket->subscription->note_sign_of_life();
  EXPECT_EQ(outcome(), "mistake");
}

TEST_F(MindTable, APollIsEndedAndTheNextIsTheSignOfLife) {
  begin();
  const Awaited<std::string> view = poll(false);
  ASSERT_FALSE(view.has_come());
  play(high);
  wait(1s);
  EXPECT_TRUE(view.has_come());
  EXPECT_EQ(see(high, "/shared/phase"), "playing");
  const Awaited<std::string> next;
  polling = rooms().view_after(low, parsed(*view.result()).at("version").as_int64(), next.answer());
  EXPECT_EQ(outcome(), "mistake");
}

TEST_F(MindTable, APollThatIsNotSentAgainCostsNoLife) {
  begin();
  poll(false);
  play(high);
  EXPECT_EQ(outcome(), "dropped");
}

TEST_F(MindTable, APageIsWaitedForBetweenTwoPolls) {
  begin();
  const Awaited<std::string> view = poll(true);
  send(high, R"({"type": "hesitate", "on": true})");
  wait(1s);
  ASSERT_TRUE(view.has_come());
  play(high);
  EXPECT_EQ(outcome(), "dropped");
}

TEST_F(MindTable, AProgramWithNoPollOpenIsNotWaitedFor) {
  begin();
  poll(false);
  send(high, R"({"type": "hesitate", "on": true})");
  wait(1s);
  play(high);
  EXPECT_EQ(outcome(), "mistake");
}

TEST_F(MindTable, ALoggedMoveLeavesTheRoomsOwnRecordAlone) {
  begin();
  const auto& stored = disk.rooms[high.code];
  const std::string head = stored.records.at({RecordKind::room, 0});
  const std::size_t entries = stored.log.size();
  EXPECT_EQ(play(low), "done");
  EXPECT_GT(stored.log.size(), entries);
  EXPECT_EQ(stored.records.at({RecordKind::room, 0}), head);
}

TEST_F(MindTable, AMoveSetsNoAlarm) {
  begin();
  const auto socket = connect(low);
  wait(20s);
  for (const char* on : {"true", "false"}) {
    socket->subscription->command(parsed(R"({"type": "hesitate", "on": )" + std::string{on} + "}"));
    wait();
    EXPECT_GT(rooms().cache().find(RoomCode{low.code})->next_wake(), timeline.now() + 1s);
  }
}

TEST_F(MindTable, TheCountOfPlayersFollowsABotToTheTable) {
  const auto socket = connect(high);
  wait(1s);
  socket->take();
  ASSERT_EQ(send(high, R"({"type": "add_bot"})"), "done");
  wait(1s);
  const auto has_three = [](const json::Value& view) {
    return view.as_object().contains("room") && view.at_pointer("/room/players") == 3;
  };
  EXPECT_TRUE(std::ranges::any_of(socket->take(), has_three));
}

TEST_F(MindTable, AGameFinishesThoughTheLogFillsAndTheNextIsRefused) {
  std::string& record = disk.rooms[high.code].records[{RecordKind::room, 0}];
  json::Value nearly_full = parsed(record);
  nearly_full.at("log_bytes") = (8 << 20) - 1;
  record = boost::json::serialize(nearly_full);
  restart();
  const Caller host = high;
  EXPECT_FALSE(see(host, "/room").as_object().contains("record_full"));

  begin();
  EXPECT_EQ(play(low), "done");
  EXPECT_EQ(play(high), "done");
  EXPECT_EQ(see(host, "/shared/level"), 2);
  EXPECT_EQ(send(host, R"({"type": "abandon"})"), "done");
  EXPECT_EQ(see(host, "/room/record_full"), true);
  EXPECT_EQ(send(host, R"({"type": "start"})"), "room_full");
}

TEST_F(MindTable, SomeoneWhoIsToldThatItIsPlayingWatchesAndSitsAfterwards) {
  const Caller host = high;
  begin();
  const auto facts =
      await<RoomFacts>([&](const auto& answer) { rooms().look_up(host.code, answer); });
  EXPECT_EQ(parsed(facts->door.text), parsed(R"({"seats": 4, "free_seats": 2, "playing": true})"));
  const Caller cleo{host.code, try_join(host.code, {.name = "Cleo", .watch = true})->token};
  restart();
  EXPECT_EQ(see(cleo, "/seat"), parsed(R"({"hand": [], "watching": true})"));
  EXPECT_EQ(see(host, "/host/seats/2/watching"), true);
  EXPECT_EQ(see(host, "/room/players"), 2);

  ASSERT_EQ(send(host, R"({"type": "abandon"})"), "done");
  ASSERT_EQ(send(cleo, R"({"type": "sit"})"), "done");
  restart();
  EXPECT_EQ(see(host, "/room/players"), 3);
}

TEST_F(MindTable, FiftyCanWatchAndNoOtherGameCanBeWatched) {
  const auto watch = [&](const Caller& host, int number) {
    return try_join(host.code, {.name = "Guest " + std::to_string(number), .watch = true});
  };
  for (int number = 1; number <= 50; ++number) ASSERT_THAT(watch(high, number), Accepted());
  EXPECT_THAT(watch(high, 51), Refused(Code::room_full));
  EXPECT_THAT(try_join(high.code, {"Cleo"}), Accepted());
  EXPECT_THAT(watch(create({.game = "math"}), 1), Refused(Code::bad_request));
}

}  // namespace
}  // namespace parlour
