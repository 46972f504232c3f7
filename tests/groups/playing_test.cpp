#include "school.hpp"

namespace parlour::groups {
namespace {

class Playing : public School {
 protected:
  void save(const std::vector<ListLine>& items) {
    ASSERT_THAT(ask<SavedList>(put_list, host, "week", NewList{"This week", items}), Accepted());
  }

  // Ana has answered once, in a round that has no clock.
  std::string start_sums() {
    std::string room = start({.game = "math"});
    const Caller player = enter(room, member(ana));
    send(
        enter(room, host),
        R"({"type": "start", "facts": [{"a": 7, "operation": "multiply", "b": 8}], "seconds": 0})");
    wait(3s);
    EXPECT_EQ(send(player, R"({"type": "answer", "index": 0, "value": 56})"), "done");
    return room;
  }
};

TEST_F(Playing, AListIsDatedAndReplacingItChangesOnlyLaterGames) {
  save({"otter"});
  const Caller earlier = enter(start({.game = "rose", .list = "week"}), host);
  const json::Value first_saved = see(host, "/host/lists/0/saved_at");
  wait(1min);
  save({"heron", "stoat"});
  const Caller later = enter(start({.game = "rose", .list = "week"}), host);

  EXPECT_EQ(see(host, "/host/lists").as_array().size(), 1);
  EXPECT_GE(see(host, "/host/lists/0/saved_at").as_int64() - first_saved.as_int64(), 60'000);
  EXPECT_EQ(see(earlier, "/host/items/0/text"), "otter");
  EXPECT_EQ(see(later, "/host/items/0/text"), "heron");
}

TEST_F(Playing, AListKeepsItsOwnersBesideTheGamesOtherOptions) {
  std::vector<ListLine> facts{ListItem{"I juggle", {}, std::string{"Ana"}}};
  for (int count = 1; count < 9; ++count) facts.emplace_back("Fact " + std::to_string(count));
  save(facts);
  const Caller room =
      enter(start({.game = "bingo", .options = parsed(R"({"size": 3})"), .list = "week"}), host);
  EXPECT_EQ(see(room, "/shared/size"), 3);
  EXPECT_EQ(see(room, "/host/items/0/owner"), "Ana");
}

TEST_F(Playing, AMemberHasOneSeatHoweverOftenTheyComeAndALockKeepsOutOnlyNewcomers) {
  const std::string room = start();
  const Admitted first = *try_enter(room, member(bo));
  EXPECT_EQ(send(enter(room, host), R"({"type": "lock", "on": true})"), "done");
  restart();
  EXPECT_EQ(try_enter(room, member(bo))->seat, first.seat);
  EXPECT_THAT(try_enter(room, member(ana)), Refused(Code::room_locked));
}

TEST_F(Playing, ARoundThatTheClassLeavesIsCountedOnceAndNotForTheAbsent) {
  const std::string room = start_sums();
  EXPECT_EQ(send(host, R"({"type": "gather"})"), "done");
  wait(5s);
  EXPECT_EQ(report_on(ana).at_pointer("/facts/0/right"), 1);

  leave_alone();
  EXPECT_EQ(see(enter(room, member(bo)), "/shared/phase"), "over");
  EXPECT_EQ(report_on(ana).at("sittings").as_array().size(), 1);
  EXPECT_EQ(report_on(std::nullopt).at_pointer("/members/1/last_played"), nullptr);
}

TEST_F(Playing, AReportCoversItsPeriodAndFollowsANewName) {
  const Caller player = enter(start(), member(ana));
  win_words(player);
  wait(1min);
  const Time between = timeline.date();
  win_words(player, 2);
  order("rename", ana, R"(, "name": "Anna")");

  EXPECT_EQ(report_on(ana, {.to = between}).at_pointer("/sittings/0/right"), 1);
  EXPECT_EQ(report_on(ana, {.from = between}).at_pointer("/sittings/0/right"), 2);
  EXPECT_EQ(report_on(ana).at("name"), "Anna");
}

}  // namespace
}  // namespace parlour::groups
