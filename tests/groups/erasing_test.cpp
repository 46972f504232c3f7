#include "school.hpp"

namespace parlour::groups {
namespace {

// Both members have played in three games and done their homework.
class Erasing : public School {
 protected:
  Erasing() {
    order("rename", ana, R"(, "name": "Anastasia")");
    const int homework = set(rose_homework());
    for (int games = 0; games < 3; ++games) {
      room = start();
      for (const SeatId seat : {ana, bo}) win_words(enter(room, member(seat)));
    }
    for (const SeatId seat : {ana, bo}) win_words(open_own(homework, seat), 2);
  }

  // How many stored rooms hold her name.
  std::ptrdiff_t rooms_with_name() const {
    return std::ranges::count_if(disk.rooms, [](const auto& kept) {
      return std::ranges::any_of(kept.second.records, [](const auto& record) {
        return record.second.find("Anastasia") != std::string::npos;
      });
    });
  }

  std::ptrdiff_t results_of(SeatId seat) const {
    return std::ranges::count(disk.rooms.at(host.code).results, static_cast<int>(seat),
                              &ResultRow::member);
  }

  void run_until_tombstone() {
    for (int waited = 0; waited < 100 && disk.rooms.at(host.code).tombstones.empty(); ++waited) {
      wait(1ms);
    }
  }

  void expect_only_bo_left() {
    EXPECT_EQ(rooms_with_name(), 0);
    EXPECT_EQ(results_of(ana), 0);
    EXPECT_EQ(results_of(bo), 5);
    EXPECT_THAT(disk.rooms_to_sweep(1), IsEmpty());
    // The group, three games and Bo's homework.
    EXPECT_EQ(disk.rooms.size(), 5);
  }

  std::string room;
};

TEST_F(Erasing, NothingIsLeftByTheAnswer) {
  leave_alone();
  ASSERT_EQ(rooms_with_name(), 5);
  EXPECT_THAT(ask<std::monostate>(erase_member, host, ana), Accepted());
  expect_only_bo_left();

  EXPECT_THAT(try_view(member(ana)), Refused(Code::bad_token));
  EXPECT_EQ(report_on(std::nullopt).at("members").as_array().size(), 1);
  EXPECT_EQ(see(host, "/host/assignments/0/members").as_array().size(), 1);
  EXPECT_EQ(see(enter(room, host), "/host/seats").as_array().size(), 1);
  EXPECT_EQ(send(host, R"({"type": "restore", "seat": 1})"), "out_of_range");
  EXPECT_THAT(ask<std::monostate>(erase_member, host, ana), Accepted());
  EXPECT_THAT(ask<std::monostate>(erase_member, host, SeatId{3}), Refused(Code::not_found));
}

TEST_F(Erasing, ARoundThatEndsWhileTheLogIsClearedIsKeptAndClearedToo) {
  const std::string race = start({.game = "math"});
  const Caller teacher = enter(race, host);
  const auto play_without_ana = [&] {
    ASSERT_EQ(send(teacher, R"({"type": "start", "operation": "add", "max": 5})"), "done");
    ASSERT_EQ(send(teacher, R"({"type": "finish"})"), "done");
  };
  enter(race, member(ana));
  wait(1min);
  play_without_ana();
  ASSERT_THAT(disk.rooms.at(race).log, ElementsAre(HasSubstr(R"("absent":[1])")));

  process->set_reader_delay(1s);
  const auto erased = start_asking<std::monostate>(erase_member, host, ana);
  wait(100ms);
  play_without_ana();
  ASSERT_THAT(disk.rooms.at(race).log, testing::Each(HasSubstr(R"("absent":[1])")));
  wait(10s);
  EXPECT_THAT(erased.result(), Accepted());
  const auto cleared = HasSubstr(R"("absent":[])");
  EXPECT_THAT(disk.rooms.at(race).log, ElementsAre(cleared, cleared));
}

TEST_F(Erasing, ANewMemberOfTheSameNameInheritsNothing) {
  ASSERT_THAT(ask<std::monostate>(erase_member, host, ana), Accepted());
  const SeatId again =
      ask<Enrolled>(add_members, host, NewMembers{{"Anastasia"}})->members.at(0).seat;
  print_cards();
  win_words(enter(room, {host.code, cards.back().token}));
  EXPECT_EQ(results_of(again), 1);
}

TEST_F(Erasing, ASweepThatIsCutShortAgainAndAgainIsFinished) {
  leave_alone();
  start_asking<std::monostate>(erase_member, host, ana);
  run_until_tombstone();
  std::set<std::size_t> rooms_left_at_crashes;
  for (Millis life = 0ms; life < 50ms && !disk.rooms_to_sweep(1).empty(); ++life) {
    rooms_left_at_crashes.insert(disk.rooms_to_sweep(10).size());
    restart();
    wait(life);
  }
  EXPECT_GT(rooms_left_at_crashes.size(), 1);
  expect_only_bo_left();
}

TEST_F(Erasing, ASweepThatCannotSaveTriesAgain) {
  start_asking<std::monostate>(erase_member, host, ana);
  run_until_tombstone();
  fail_commits(Disk::Failure::before_writing);
  wait(1s);
  ASSERT_GT(rooms_with_name(), 0);
  fail_commits(Disk::Failure::none);
  wait(30s);
  expect_only_bo_left();
}

TEST_F(Erasing, AnotherProcessDropsALateResultAndFinishesTheSweep) {
  start_other_process();
  const Caller player = enter(room, member(ana));
  send(player, R"({"type": "choose", "category": "custom"})");
  ASSERT_EQ(send(player, R"({"type": "guess", "letter": "z"})"), "done");
  std::swap(process, other);
  start_asking<std::monostate>(erase_member, host, ana);
  run_until_tombstone();
  disk.watchers.pop_back();
  process = std::move(other);

  ASSERT_EQ(send(player, R"({"type": "next"})"), "done");
  EXPECT_EQ(results_of(ana), 0);
  wait(31s);
  expect_only_bo_left();
}

class Lasting : public School {
 protected:
  Lasting() {
    player = enter(start(), member(ana));
    win_words(player);
    leave_alone();
    timeline.move_date(std::chrono::days{400});
  }

  Caller player;
};

TEST_F(Lasting, ResultsOutliveTheirRoom) {
  EXPECT_THAT(try_view(host), Accepted());
  wait(26h);
  EXPECT_THAT(try_view(player), Refused(Code::no_room));
  EXPECT_EQ(report_on(ana).at_pointer("/sittings/0/right"), 1);
}

TEST_F(Lasting, UsingOneOfItsRoomsKeepsAGroup) {
  EXPECT_THAT(try_view(player), Accepted());
  wait(26h);
  EXPECT_THAT(try_view(host), Accepted());
}

TEST_F(Lasting, AGroupThatNobodyUsesGoesWithItsRooms) {
  wait(26h);
  EXPECT_THAT(disk.rooms, IsEmpty());
}

}  // namespace
}  // namespace parlour::groups
