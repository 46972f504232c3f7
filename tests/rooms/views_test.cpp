#include "house.hpp"

namespace parlour {
namespace {

std::vector<std::string> fields_of(const json::Value& message) {
  std::vector<std::string> fields;
  for (const auto& field : message.as_object()) fields.emplace_back(field.key());
  return fields;
}

class Watching : public House {
 protected:
  struct Poll {
    Awaited<std::string> view;
    std::unique_ptr<Subscription> subscription;
  };

  Poll poll(const Caller& caller, const json::Value& version) {
    Poll waiting;
    waiting.subscription = rooms().view_after(caller, version.as_int64(), waiting.view.answer());
    wait();
    return waiting;
  }

  bool ana_is_online() { return see(host, "/host/seats/0/online").as_bool(); }

  Caller host = create({.game = "bingo"});
  Caller ana = join(host, "Ana Silva");
  Caller ben = join(host, "Ben Okri");
};

TEST_F(Watching, TheFirstViewIsWholeAndLaterOnesHoldWhatChanged) {
  const auto socket = connect(ana);
  const auto other = connect(ben);
  const json::Value first = socket->take().at(0);
  EXPECT_THAT(fields_of(first),
              ElementsAre("type", "version", "now", "you", "room", "shared", "seat", "host"));
  EXPECT_EQ(first.at_pointer("/room/join_url"), parsed("\"http://school/r/" + host.code + '"'));
  other->take();

  socket->subscription->command(parsed(mark_first));
  wait(1s);
  const std::vector<json::Value> messages = socket->take();
  ASSERT_EQ(messages.size(), 2);
  EXPECT_EQ(messages[0].at("result"), "done");
  EXPECT_THAT(fields_of(messages[1]), ElementsAre("type", "version", "now", "seat"));
  EXPECT_GE(messages[1].at("version").as_int64(), messages[0].at("version").as_int64());
  EXPECT_THAT(other->take(), IsEmpty());
}

TEST_F(Watching, CommandsMayFollowHelloAtOnce) {
  restart();
  const auto socket = std::make_shared<FakeSocket>();
  socket->subscription = rooms().connect(ana, socket);
  socket->subscription->command(parsed(R"({"type": "dance", "n": 1})"));
  socket->subscription->command(parsed(mark_first));
  wait();
  std::vector<json::Value> types;
  for (const json::Value& message : socket->take()) types.push_back(message.at("type"));
  EXPECT_THAT(types, ElementsAre("view", "error", "reply", "view"));
}

TEST_F(Watching, TooFastClosesASocketAfterItsRepliesAndDropsWhatFollows) {
  const auto socket = connect(ana);
  socket->take();
  for (int sent = 0; sent < 101; ++sent) socket->subscription->command(parsed(mark_first));
  wait(1s);
  socket->subscription->command(parsed(R"({"type": "mark", "cell": 0, "on": false})"));
  wait();
  EXPECT_EQ(socket->take().size(), 100);
  EXPECT_EQ(socket->closed_by, "too_fast");
  EXPECT_EQ(see(ana, first_is_marked), true);
}

TEST_F(Watching, ASeatMayHaveSixtyFourSockets) {
  std::vector<std::shared_ptr<FakeSocket>> sockets(65);
  for (auto& socket : sockets) socket = connect(ana);
  EXPECT_EQ(sockets[63]->closed_by, "");
  EXPECT_EQ(sockets[64]->closed_by, "too_fast");
  EXPECT_EQ(connect(ben)->closed_by, "");
}

TEST_F(Watching, ACrowdReachesTheHostFourTimesASecondAndEndsUpToDate) {
  const Caller teacher = create({.game = "rose"});
  const auto projector = connect(teacher);
  wait(1s);
  projector->take();
  const Time start = timeline.now();
  for (int pupil = 0; timeline.now() < start + 900ms; ++pupil) {
    join(teacher, "Pupil " + std::to_string(pupil));
    wait(20ms);
  }
  EXPECT_EQ(projector->take().size(), 4);
  wait(250ms);
  EXPECT_EQ(projector->take().back().at("host"), see(teacher, "/host"));
}

TEST_F(Watching, ARealTimeTableIsNeverHeldBack) {
  const Caller first = create({.game = "mind", .name = "Ana"});
  const auto socket = connect(first);
  for (std::size_t players = 2; players <= 4; ++players) {
    join(first, "Player " + std::to_string(players));
    EXPECT_EQ(socket->take().back().at_pointer("/shared/players").as_array().size(), players);
  }
}

TEST_F(Watching, APollWaitsForAChangeThatItsCallerCanSee) {
  const Poll waiting = poll(ana, see(ana, "/version"));
  send(ben, mark_first);
  wait(1s);
  EXPECT_FALSE(waiting.view.has_come());
  send(ana, mark_first);
  EXPECT_EQ(parsed(*waiting.view.result()).at_pointer(first_is_marked), true);
}

TEST_F(Watching, APollIsAnsweredAfterTwentyFiveSeconds) {
  const Poll waiting = poll(ana, see(ana, "/version"));
  wait(24'900ms);
  EXPECT_FALSE(waiting.view.has_come());
  wait(100ms);
  EXPECT_EQ(parsed(*waiting.view.result()).at_pointer("/you/name"), "Ana Silva");
}

TEST_F(Watching, APollFromBeforeARestartIsAnsweredAtOnceWithAHigherVersion) {
  for (int restarts = 0; restarts < 3; ++restarts) {
    const json::Value before = see(ana, "/version");
    restart();
    const Poll waiting = poll(ana, before);
    EXPECT_GT(parsed(*waiting.view.result()).at("version").as_int64(), before.as_int64());
  }
}

TEST_F(Watching, VersionsGrowAcrossARestartAfterAnyNumberOfMoves) {
  settings.rate_limits = false;
  restart();
  for (int moves = 0; moves < 10'500; ++moves) start_sending(host, R"({"type":"lock","on":true})");
  const json::Value before = see(ana, "/version");
  restart();
  EXPECT_GT(see(ana, "/version").as_int64(), before.as_int64());
}

TEST_F(Watching, ASeatIsOnlineWithASocketAndForTenSecondsAfterARequest) {
  wait(9900ms);
  EXPECT_TRUE(ana_is_online());
  wait(100ms);
  EXPECT_FALSE(ana_is_online());

  auto socket = connect(ana);
  wait(10min);
  EXPECT_TRUE(ana_is_online());
  socket.reset();
  EXPECT_FALSE(ana_is_online());

  Poll waiting = poll(ana, see(ana, "/version"));
  wait(20s);
  waiting.subscription.reset();
  wait(9s);
  EXPECT_TRUE(ana_is_online());
  wait(1s);
  EXPECT_FALSE(ana_is_online());
}

TEST_F(Watching, AnExportHoldsTheLogFromBeforeAndAfterARestart) {
  const Caller alone = create({.game = "math", .solo = true});
  const auto play_a_round = [&] {
    start_sending(alone, R"({"type": "start", "operation": "add", "max": 5})");
    start_sending(alone, R"({"type": "finish"})");
  };
  const auto export_as = [&](const Caller& caller) {
    return await<std::string>([&](const auto& answer) { rooms().export_object(caller, answer); });
  };
  play_a_round();
  wait();
  restart();
  for (std::size_t rounds = 2; rounds <= 3; ++rounds) {
    play_a_round();
    EXPECT_EQ(parsed(*export_as(alone)).at("rounds").as_array().size(), rounds);
  }
  EXPECT_THAT(export_as(ana), Refused(Code::host_only));
}

}  // namespace
}  // namespace parlour
