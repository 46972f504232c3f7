#include "school.hpp"

namespace parlour::groups {
namespace {

constexpr std::string_view start_sevens =
    R"({"type": "start", "operation": "multiply", "max": 12, "table": 7, "seconds": 30})";

class DoingHomework : public School {
 protected:
  // As the member and the host both see it within 5 s.
  std::pair<int, bool> done_and_late(SeatId seat) {
    wait(5s);
    const json::Value own = see(member(seat), "/seat/assignments/0");
    const json::Value listed = see(host, "/host/assignments/0/members").at(index_of(seat));
    EXPECT_EQ(own.at("done"), listed.at("done"));
    EXPECT_EQ(own.at("late"), listed.at("late"));
    return {own.at("done").to_number<int>(), own.at("late").as_bool()};
  }

  int done(SeatId seat) { return done_and_late(seat).first; }

  Caller open_sevens() {
    return open_own(
        set({.title = "Sevens", .game = "math", .start = parsed(start_sevens), .times = 3}), ana);
  }

  void answer_one(const Caller& player) {
    const json::Value problem = see(player, "/seat/problems/0");
    const json::Value answer{{"type", "answer"},
                             {"index", problem.at("index")},
                             {"value", problem.at("a").as_int64() * problem.at("b").as_int64()}};
    EXPECT_EQ(send(player, boost::json::serialize(answer)), "done");
  }
};

TEST_F(DoingHomework, OneTimeOfTheRoseIsOnePassThroughTheList) {
  const int id = set(rose_homework());
  const Caller player = open_own(id, ana);
  for (const int passes : {0, 1, 1, 2}) {
    win_words(player);
    EXPECT_EQ(done(ana), passes);
  }
  EXPECT_EQ(done(bo), 0);
  // The same words in class are not homework.
  win_words(enter(start(), member(bo)), 2);
  EXPECT_EQ(done(bo), 0);
}

TEST_F(DoingHomework, ARoundCountsOnlyWithItsSettingsAnAnswerAndItsBell) {
  const Caller player = open_sevens();
  EXPECT_EQ(send(player, R"({"type": "start", "operation": "multiply", "max": 2})"), "done");
  answer_one(player);
  wait(31s);
  EXPECT_EQ(send(player, start_sevens), "done");
  wait(31s);
  EXPECT_EQ(send(player, start_sevens), "done");
  answer_one(player);
  EXPECT_EQ(send(player, R"({"type": "finish"})"), "host_only");
  EXPECT_EQ(done(ana), 0);
  wait(26s);
  EXPECT_EQ(done(ana), 1);
}

TEST_F(DoingHomework, AMemberEndsARoundThatHasNoClockAndSeesNoAnswerBefore) {
  const int id = set({.title = "Anagrams",
                      .game = "anagrams",
                      .options = parsed(R"({"groups": [["tea", "eat", "ate"]]})"),
                      .start = parsed(R"({"length": 3, "seconds": 0})"),
                      .times = 1});
  const Caller player = open_own(id, ana);
  EXPECT_EQ(send(player, R"({"type": "start", "length": 3, "seconds": 0})"), "done");
  const std::string answer = see(player, "/seat/word") == "tea" ? "eat" : "tea";
  EXPECT_THAT(*try_view(player), Not(HasSubstr('"' + answer + '"')));
  EXPECT_EQ(send(player, R"({"type": "guess", "word": ")" + answer + "\"}"), "done");
  EXPECT_EQ(send(player, R"({"type": "show_leaders", "on": false})"), "host_only");
  EXPECT_EQ(done(ana), 0);
  EXPECT_EQ(send(player, R"({"type": "finish"})"), "done");
  EXPECT_EQ(done(ana), 1);
}

TEST_F(DoingHomework, LateWorkIsAcceptedAndMarked) {
  NewAssignment homework = rose_homework();
  homework.due = timeline.date() + 1h;
  const int id = set(homework);
  win_words(open_own(id, ana), 2);
  win_words(open_own(id, bo));
  wait(1h);
  win_words(open_own(id, bo));
  EXPECT_EQ(done_and_late(bo), std::pair(1, true));
  // More than was asked for is never late.
  win_words(open_own(id, ana), 2);
  EXPECT_EQ(done_and_late(ana), std::pair(2, false));
}

TEST_F(DoingHomework, WorkDoneWhileTheGroupWasOutOfMemoryShowsAtOnce) {
  const Caller player = open_own(set(rose_homework()), ana);
  leave_alone();
  win_words(player, 2);
  EXPECT_EQ(see(host, "/host/assignments/0/members/0/done"), 1);
}

TEST_F(DoingHomework, WorkDoneOnAnotherProcessReachesAWatchingHost) {
  start_other_process();
  const Caller player = open_own(set(rose_homework()), ana);
  const auto screen = connect(host);
  std::swap(process, other);
  win_words(player, 2);
  wait(5s);
  EXPECT_EQ(screen->received.back().at_pointer("/host/assignments/0/members/0/done"), 1);
}

TEST_F(DoingHomework, ItIsForThoseNamedOrForEveryoneWhoEverJoins) {
  NewAssignment for_bo = rose_homework();
  for_bo.seats = {bo};
  const int own = set(for_bo);
  const int everyones = set(rose_homework());
  const SeatId cy = ask<Enrolled>(add_members, host, NewMembers{{"Cy"}})->members.at(0).seat;
  print_cards();
  EXPECT_EQ(see(member(bo), "/seat/assignments").as_array().size(), 2);
  EXPECT_EQ(see(member(cy), "/seat/assignments").as_array().size(), 1);
  EXPECT_THAT(ask<Created>(open_homework, member(cy), own),
              RefusedBecause(Reason::no_such_assignment));

  const Caller cys = open_own(everyones, cy);
  EXPECT_NE(open_own(everyones, bo).code, cys.code);
  EXPECT_THAT(try_enter(cys.code, member(bo)), Refused(Code::members_only));
}

TEST_F(DoingHomework, ItKeepsItsListAndWithdrawingItKeepsItsResults) {
  const std::string list = "week-1";
  ASSERT_THAT(ask<SavedList>(put_list, host, list, NewList{"Week 1", {"cat", "act"}}), Accepted());
  const NewAssignment homework{.title = "Words", .game = "rose", .list = list, .times = 1};
  const int id = set(homework);
  ASSERT_THAT(ask<SavedList>(put_list, host, list, NewList{"Week 1", {"otter"}}), Accepted());
  ASSERT_THAT(ask<std::monostate>(delete_list, host, list), Accepted());
  EXPECT_THAT(ask<Assigned>(assign, host, homework), RefusedBecause(Reason::no_such_list));
  restart();
  win_words(open_own(id, ana), 2);

  ASSERT_THAT(ask<std::monostate>(withdraw, host, id), Accepted());
  EXPECT_EQ(see(member(ana), "/seat/assignments"), parsed("[]"));
  EXPECT_THAT(ask<Created>(open_homework, member(ana), id),
              RefusedBecause(Reason::no_such_assignment));
  EXPECT_EQ(report_on(ana).at_pointer("/sittings/0/right"), 2);
}

}  // namespace
}  // namespace parlour::groups
