#include <numeric>
#include <set>

#include "school.hpp"

namespace parlour::groups {
namespace {

using Sizes = std::vector<std::size_t>;
using testing::UnorderedElementsAre;

// A class of thirteen.
class Tables : public School {
 protected:
  Tables() {
    NewMembers more;
    for (char letter = 'C'; letter <= 'M'; ++letter) more.names.emplace_back(1, letter);
    EXPECT_THAT(ask<Enrolled>(add_members, host, more), Accepted());
    print_cards();
  }

  void bring_online(std::size_t count) {
    while (online.size() < count) online.push_back(connect(member(seat_at(online.size()))));
  }

  std::vector<std::string> seat_everyone(const NewActivity& request = {.game = "mind"}) {
    return ask<ActivityRooms>(start_activity, host, request)->codes;
  }

  std::string table_for(SeatId seat) {
    return std::string{see(member(seat), "/seat/current/code").as_string()};
  }

  Sizes sizes_of(const std::vector<std::string>& codes) {
    Sizes sizes(codes.size());
    for (std::size_t at = 0; at < online.size(); ++at) {
      ++sizes.at(std::ranges::find(codes, table_for(seat_at(at))) - codes.begin());
    }
    return sizes;
  }

  std::vector<std::shared_ptr<FakeSocket>> online;
};

TEST_F(Tables, SeatThreeOrFourButKeepAPairOrFiveTogether) {
  for (const Sizes& sizes : std::vector<Sizes>{{0},
                                               {1},
                                               {2},
                                               {3},
                                               {4},
                                               {5},
                                               {3, 3},
                                               {4, 3},
                                               {4, 4},
                                               {3, 3, 3},
                                               {4, 3, 3},
                                               {4, 4, 3},
                                               {4, 4, 4},
                                               {4, 3, 3, 3}}) {
    bring_online(std::reduce(sizes.begin(), sizes.end()));
    EXPECT_EQ(sizes_of(seat_everyone()), sizes);
  }
}

TEST_F(Tables, FiveAllPlayWhateverSeatsTheHostAskedFor) {
  bring_online(5);
  const std::string code =
      start({.game = "mind", .options = parsed(R"({"seats": 2, "blind": true})")});
  for (int seat = 1; seat <= 5; ++seat) enter(code, member(SeatId{seat}));
  EXPECT_EQ(see(enter(code, host), "/room/players"), 5);
  EXPECT_EQ(see(enter(code, host), "/shared/blind"), true);
}

TEST_F(Tables, AreDrawnAfreshEachTime) {
  bring_online(12);
  std::set<std::string> drawn;
  for (int shuffle = 0; shuffle < 3; ++shuffle) {
    seat_everyone();
    drawn.insert(boost::json::serialize(see(host, "/shared/activity/tables")));
  }
  EXPECT_EQ(drawn.size(), 3);
}

TEST_F(Tables, ALatecomerWatchesTheSmallestAndIsInItsNextGame) {
  bring_online(7);
  const std::vector<std::string> codes = seat_everyone();
  for (int seat = 1; seat <= 7; ++seat) enter(table_for(SeatId{seat}), member(SeatId{seat}));
  const Caller leader = enter(codes[1], host);
  ASSERT_EQ(send(leader, R"({"type": "start"})"), "done");

  const Caller late = member(SeatId{8});
  EXPECT_EQ(see(late, "/seat/current/table"), 2);
  EXPECT_THAT(try_enter(codes[0], late), Refused(Code::members_only));
  const Caller at_table = enter(codes[1], late);
  restart();
  EXPECT_EQ(see(at_table, "/seat/watching"), true);
  EXPECT_EQ(see(at_table, "/room/players"), 3);

  ASSERT_EQ(send(leader, R"({"type": "abandon"})"), "done");
  restart();
  ASSERT_EQ(send(leader, R"({"type": "start"})"), "done");
  EXPECT_EQ(see(at_table, "/seat/hand").as_array().size(), 1);
}

TEST_F(Tables, AnErasedMemberLeavesTheirs) {
  bring_online(2);
  seat_everyone();
  ASSERT_THAT(ask<std::monostate>(erase_member, host, ana), Accepted());
  EXPECT_EQ(see(host, "/shared/activity/tables"), parsed("[[2]]"));
}

TEST_F(Tables, BadOptionsLeaveEveryoneWhereTheyWere) {
  bring_online(8);
  seat_everyone();
  const std::string before = table_for(ana);
  for (const std::string_view options : {R"({"lowest_card": 2})", "3"}) {
    EXPECT_THAT(ask<ActivityRooms>(start_activity, host,
                                   NewActivity{.game = "mind", .options = parsed(options)}),
                Refused(Code::bad_options));
  }
  EXPECT_EQ(table_for(ana), before);
}

TEST_F(Tables, ARequestThatIsSentAgainAfterACrashMakesEachOnce) {
  for (Millis crash = 3ms; crash < 14ms; ++crash) {
    bring_online(12);
    const std::size_t rooms_before = disk.rooms.size();
    const NewActivity request{.game = "mind", .key = std::to_string(crash.count())};
    start_asking<ActivityRooms>(start_activity, host, request);
    wait(crash);
    online.clear();
    restart();

    // Nobody has come back yet.
    const std::vector<std::string> codes = seat_everyone(request);
    bring_online(12);
    EXPECT_THAT(sizes_of(codes), UnorderedElementsAre(4, 4, 4)) << crash.count();
    EXPECT_EQ(seat_everyone(request), codes);
    EXPECT_EQ(disk.rooms.size(), rooms_before + 3);
  }
}

}  // namespace
}  // namespace parlour::groups
