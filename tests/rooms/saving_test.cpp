#include "house.hpp"

namespace parlour {
namespace {

class Saving : public House {
 protected:
  static std::string note(const std::string& client, int n) {
    return R"({"type": "note", "cell": 0, "text": ")" + client + std::to_string(n) +
           R"(", "client": ")" + client + R"(", "n": )" + std::to_string(n) + "}";
  }

  Verdict health() {
    return await<std::monostate>([&](const auto& answer) { rooms().check_health(answer); });
  }

  Verdict set_picture(const Caller& caller, const std::optional<std::string>& bytes) {
    return await<std::monostate>(
        [&](const auto& answer) { rooms().set_picture(caller, bytes, answer); });
  }

  Caller host = create({.game = "bingo"});
  Caller ana = join(host, "Ana Silva");
  Caller ben = join(host, "Ben Okri");
};

TEST_F(Saving, EveryAnswerWaitsForTheDisk) {
  process->set_store_delay([] { return 500ms; });
  const Awaited<Reply> move = start_sending(ana, mark_first);
  const Awaited<Reply> refusal = start_sending(ben, R"({"type": "reveal"})");
  const Awaited<std::string> view;
  rooms().view(host, view.answer());

  wait(499ms);
  EXPECT_FALSE(move.has_come() || refusal.has_come() || view.has_come());
  wait(1ms);
  EXPECT_TRUE(move.has_come() && refusal.has_come() && view.has_come());
}

TEST_F(Saving, MovesInTheSameMillisecondShareACommitAndWriteOnlyTheirSeats) {
  const std::array replies{start_sending(ana, mark_first), start_sending(ben, mark_first)};
  wait();
  for (const auto& reply : replies) EXPECT_EQ(reply.result()->result, Outcome::done);
  const auto a_seat = testing::Field(&Record::kind, RecordKind::seat);
  EXPECT_THAT(disk.last_batch.at(0).records, ElementsAre(a_seat, a_seat));
}

TEST_F(Saving, AResentCommandIsNotAppliedAgainEvenAfterARestart) {
  EXPECT_EQ(send(ana, note("a", 1)), "done");
  EXPECT_EQ(send(ana, note("a", 2)), "done");
  restart();
  EXPECT_EQ(send(ana, note("a", 1)), "repeat");
  EXPECT_EQ(see(ana, "/seat/cells/0/note"), "a2");
  EXPECT_EQ(send(ben, note("a", 1)), "done");
}

TEST_F(Saving, AClientsLaterMovesWriteOnlyTheSeat) {
  send(ana, note("a", 1));
  send(ana, note("a", 2));
  EXPECT_THAT(disk.last_batch.at(0).records,
              ElementsAre(testing::Field(&Record::kind, RecordKind::seat)));
}

// Two tokens share a seat. Some commands change its record and some do not, and some come together.
TEST_F(Saving, EachClientsLastNumberIsKnownExactlyAfterAnyRestart) {
  const Caller first = create({.game = "bingo", .name = "Ana Silva", .key = "twice"});
  const std::array callers{first, create({.game = "bingo", .name = "Ana Silva", .key = "twice"})};
  const auto lock = [](const std::string& client, int n) {
    return R"({"type": "lock", "on": false, "client": ")" + client + R"(", "n": )" +
           std::to_string(n) + "}";
  };
  Random random{1};
  std::map<std::pair<std::size_t, std::string>, int> accepted;
  for (int step = 0; step < 300; ++step) {
    std::vector<Awaited<Reply>> replies;
    for (int count = random.between(1, 2); count > 0; --count) {
      const std::size_t caller = random.one_in(4) ? 1 : 0;
      const std::string client = random.one_in(5) ? "b" : "a";
      const int n = ++accepted[{caller, client}];
      replies.push_back(
          start_sending(callers[caller], random.one_in(4) ? lock(client, n) : note(client, n)));
    }
    wait();
    for (const auto& reply : replies) ASSERT_EQ(reply.result()->result, Outcome::done) << step;
    if (!random.one_in(3)) continue;
    restart();
    for (const auto& [sender, n] : accepted) {
      ASSERT_EQ(send(callers[sender.first], note(sender.second, n)), "repeat") << step;
    }
  }
}

TEST_F(Saving, ANewTokenTakesNoNumberFromTheOneThatHadItsSeat) {
  for (int n = 1; n <= 3; ++n) send(ana, note("a", n));
  EXPECT_EQ(send(host, R"({"type": "free", "seat": 1})"), "done");
  const Caller again = join(host, "Ana Silva");
  restart();
  EXPECT_EQ(send(again, note("a", 1)), "done");
  restart();
  EXPECT_EQ(send(again, note("a", 2)), "done");
}

TEST_F(Saving, TheLastSixteenClientsAreKept) {
  for (int client = 0; client <= 16; ++client) send(ana, note(std::to_string(client), 1));
  EXPECT_EQ(send(ana, note("1", 1)), "repeat");
  EXPECT_EQ(send(ana, note("0", 1)), "done");
}

TEST_F(Saving, ABadOrRefusedCommandChangesNothing) {
  const auto stored = disk.rooms[host.code].records;
  EXPECT_EQ(send(ana, R"({"type": "dance", "client": "a", "n": 1})"), "bad_request");
  EXPECT_EQ(send(ana, R"({"type": "mark", "cell": "0", "on": true})"), "bad_request");
  EXPECT_EQ(send(ana, R"({"type": "mark", "cell": 99, "on": true, "client": "a", "n": 1})"),
            "out_of_range");
  EXPECT_EQ(disk.rooms[host.code].records, stored);
}

TEST_F(Saving, AFullDiskRefusesMovesStillShowsTheRoomAndHeals) {
  const auto socket = connect(ben);
  const json::Value version = see(ana, "/version");
  fail_commits(Disk::Failure::before_writing);
  EXPECT_EQ(send(ana, mark_first), "unavailable");
  EXPECT_EQ(socket->closed_by, "unavailable");
  EXPECT_EQ(see(ana, first_is_marked), false);
  EXPECT_GT(see(ana, "/version").as_int64(), version.as_int64());
  EXPECT_THAT(health(), Refused(Code::unavailable));

  fail_commits(Disk::Failure::none);
  wait(1s);
  EXPECT_THAT(health(), Accepted());
  EXPECT_EQ(send(ana, mark_first), "done");
}

TEST_F(Saving, AResendSettlesACommitOfUnknownFate) {
  fail_commits(Disk::Failure::after_writing);
  EXPECT_EQ(send(ana, note("a", 1)), "unavailable");
  fail_commits(Disk::Failure::none);
  EXPECT_EQ(send(ana, note("a", 1)), "repeat");
}

TEST_F(Saving, ADeadlineThatCouldNotBeSavedComesAgain) {
  const Caller alone = create({.game = "math", .solo = true});
  send(alone, R"({"type": "start", "operation": "add", "max": 5, "seconds": 5})");
  fail_commits(Disk::Failure::before_writing);
  wait(20s);
  EXPECT_EQ(rooms().counts().failed_commits, 1);
  fail_commits(Disk::Failure::none);
  EXPECT_EQ(see(alone, "/shared/phase"), "over");
}

TEST_F(Saving, ADamagedRoomIsUnavailableAndTheOthersPlayOn) {
  const Caller other = create({.game = "rose"});
  disk.rooms[host.code].records[{RecordKind::seat, 1}] = "{";
  restart();
  EXPECT_THAT(try_view(ana), Refused(Code::unavailable));
  EXPECT_THAT(try_view(other), Accepted());
}

TEST_F(Saving, LookingUpADamagedRoomLeavesTheServerHealthy) {
  disk.rooms[host.code].records[{RecordKind::shared, 0}] = "{";
  restart();
  const auto facts =
      await<RoomFacts>([&](const auto& answer) { rooms().look_up(host.code, answer); });
  EXPECT_THAT(facts, Refused(Code::unavailable));
  const auto health =
      await<std::monostate>([&](const auto& answer) { rooms().check_health(answer); });
  EXPECT_THAT(health, Accepted());
}

TEST_F(Saving, AHeatMapDoesNotReadTheLog) {
  const Caller alone = create({.game = "math", .solo = true});
  disk.rooms[alone.code].log = {"unreadable"};
  const json::Value query = parsed(R"({"type": "heat_map"})");
  const auto map =
      await<std::string>([&](const auto& answer) { rooms().query(alone, query, answer); });
  EXPECT_THAT(map, Accepted());
}

TEST_F(Saving, ATokenMaySendAHundredAtOnceAndThenThirtyASecond) {
  const auto count_accepted = [&] {
    std::vector<Awaited<Reply>> replies(101);
    for (auto& reply : replies) reply = start_sending(ana, mark_first);
    wait(1s);
    EXPECT_THAT(replies.back().result(), Refused(Code::too_fast));
    return std::ranges::count_if(replies, [](const auto& reply) { return bool{reply.result()}; });
  };
  EXPECT_EQ(count_accepted(), 100);
  EXPECT_EQ(count_accepted(), 30);
  EXPECT_EQ(send(ben, mark_first), "done");
}

TEST_F(Saving, StoppingFinishesWhatIsInFlight) {
  const auto socket = connect(ben);
  const Awaited<Reply> in_flight = start_sending(ana, mark_first);
  bool has_stopped = false;
  rooms().stop([&] { has_stopped = true; });
  EXPECT_FALSE(has_stopped);
  EXPECT_EQ(send(ben, mark_first), "unavailable");
  wait();
  EXPECT_TRUE(has_stopped);
  EXPECT_EQ(in_flight.result()->result, Outcome::done);
  EXPECT_EQ(socket->closed_by, "unavailable");
}

TEST_F(Saving, ASubscriptionMayOutliveTheRoomsWhileTheStoreIsAtWork) {
  const Caller table = create({.game = "mind", .name = "Ana"});
  const auto socket = connect(table);
  rooms().export_object(table, [](const auto&) {});
  restart();
  socket->subscription.reset();
  EXPECT_EQ(see(table, "/you/name"), "Ana");
}

TEST_F(Saving, OnlyTheHostDeletesARoom) {
  const auto erase = [&](const Caller& caller) {
    return await<std::monostate>([&](const auto& answer) { rooms().erase(caller, answer); });
  };
  const auto socket = connect(ana);
  EXPECT_THAT(erase(ana), Refused(Code::host_only));
  EXPECT_THAT(erase(host), Accepted());
  EXPECT_EQ(socket->closed_by, "no_room");
  EXPECT_THAT(disk.rooms, IsEmpty());
  EXPECT_THAT(try_view(host), Refused(Code::no_room));
}

TEST_F(Saving, AnIdleRoomLeavesMemoryAndAnUnopenedOneExpires) {
  settings.keep_days = 2;
  restart();
  const Caller watched = create({.game = "rose"});
  const auto socket = connect(watched);
  const Caller revisited = create({.game = "rose"});
  wait(36h);
  EXPECT_EQ(rooms().counts().rooms_loaded, 1);
  EXPECT_THAT(try_view(revisited), Accepted());
  wait(38h);
  EXPECT_THAT(try_view(host), Refused(Code::no_room));
  EXPECT_THAT(try_view(revisited), Accepted());
  EXPECT_EQ(socket->closed_by, "");
}

TEST_F(Saving, APictureIsKnownByItsContent) {
  const std::string jpeg = "\xFF\xD8\xFF\xE0 and so on";
  EXPECT_THAT(set_picture(host, "<svg xmlns='http://www.w3.org/2000/svg'/>"),
              Refused(Code::bad_picture));
  EXPECT_THAT(set_picture(ana, jpeg), Refused(Code::host_only));
  EXPECT_THAT(set_picture(host, jpeg), Accepted());
  const auto fetch = [&](const auto& answer) { rooms().picture(host.code, answer); };
  EXPECT_EQ(await<Picture>(fetch)->media_type, "image/jpeg");
  EXPECT_THAT(set_picture(host, std::nullopt), Accepted());
  EXPECT_THAT(await<Picture>(fetch), Refused(Code::not_found));
}

TEST_F(Saving, PastTheDataLimitOnlyGamesInProgressGoOn) {
  disk.bytes = settings.max_data_bytes;
  EXPECT_THAT(try_create({.game = "rose"}), Refused(Code::server_full));
  EXPECT_THAT(set_picture(host, "\xFF\xD8\xFF"), Refused(Code::server_full));
  EXPECT_EQ(send(ana, mark_first), "done");
}

TEST_F(Saving, GamesInProgressHaveAGibibyteMoreAndGoOnOnceSpaceIsFreed) {
  const auto move_with = [&](std::int64_t bytes_over) {
    disk.bytes = settings.max_data_bytes + bytes_over;
    wait(5s);
    send(ben, mark_first);
    wait();
    return send(ana, mark_first);
  };
  EXPECT_EQ(move_with((1 << 30) - 1), "done");
  EXPECT_EQ(move_with(1 << 30), "server_full");
  EXPECT_THAT(try_join(host.code, {"Cy Twombly"}), Refused(Code::server_full));
  EXPECT_THAT(try_view(ana), Accepted());
  EXPECT_EQ(move_with(0), "done");
}

TEST_F(Saving, ARoomsLogHoldsEightMebibytes) {
  const Caller alone = create({.game = "math", .solo = true});
  std::string& head = disk.rooms[alone.code].records[{RecordKind::room, 0}];
  json::Value nearly_full = parsed(head);
  nearly_full.at("log_bytes") = (8 << 20) - 1;
  head = boost::json::serialize(nearly_full);
  restart();

  constexpr std::string_view start = R"({"type": "start", "operation": "add", "max": 5})";
  EXPECT_EQ(send(alone, start), "done");
  EXPECT_EQ(send(alone, R"({"type": "finish"})"), "done");
  restart();
  EXPECT_EQ(send(alone, start), "room_full");
}

TEST_F(Saving, AFormerOwnerThatMissedTheNewsNeitherWritesNorShows) {
  disk.shared = true;
  for (const bool writes : {true, false}) {
    restart();
    send(ben, mark_first);
    const std::unique_ptr<Process> former = std::exchange(process, nullptr);
    restart();
    send(ana, mark_first);

    const Awaited<Reply> reply;
    const Awaited<std::string> view;
    writes ? former->rooms().command(ana, parsed(note("a", 1)), reply.answer())
           : former->rooms().view(ana, view.answer());
    wait();
    EXPECT_EQ((writes ? reply.result().problem() : view.result().problem()).code, "unavailable");
    EXPECT_EQ(see(ana, "/seat/cells/0/note"), "");
  }
}

TEST_F(Saving, ATakeoverClosesTheFormerOwnersSockets) {
  disk.shared = true;
  restart();
  const auto socket = connect(ana);
  const std::unique_ptr<Process> former = std::exchange(process, start_process());
  send(ben, mark_first);
  wait();
  EXPECT_EQ(socket->closed_by, "unavailable");
}

}  // namespace
}  // namespace parlour
