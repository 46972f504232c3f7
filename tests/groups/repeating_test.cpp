#include "school.hpp"

namespace parlour::groups {
namespace {

// The server crashes that many milliseconds into a request, which takes fewer than twelve.
class Crashing : public School, public testing::WithParamInterface<int> {
 protected:
  // Gives the answer to the request when it is sent again.
  template <class T, class Request, class... Fields>
  T ask_through_crash(Request request, const Fields&... fields) {
    start_asking<T>(request, fields...);
    wait(Millis{GetParam()});
    restart();
    return *ask<T>(request, fields...);
  }
};

TEST_P(Crashing, AGroupIsMadeOnce) {
  const CreateRoom request{.game = "group",
                           .options = parsed(R"({"title": "Year 4", "members": ["Cy"]})"),
                           .key = "key"};
  const auto made = ask_through_crash<Created>(groups::create, request);
  EXPECT_EQ(disk.rooms.size(), 2);
  EXPECT_EQ(see({made.code, made.token}, "/room/players"), 1);
}

TEST_P(Crashing, MembersAreAddedOnce) {
  const auto added =
      ask_through_crash<Enrolled>(add_members, host, NewMembers{{"Cy", "Di"}, "key"});
  EXPECT_EQ(json::write(added.members), R"([{"seat":3,"name":"Cy"},{"seat":4,"name":"Di"}])");
  EXPECT_EQ(see(host, "/room/players"), 4);
}

TEST_P(Crashing, AnActivityHasOneRoom) {
  const NewActivity request{.game = "math", .key = "key"};
  const auto started = ask_through_crash<ActivityRooms>(start_activity, host, request);
  EXPECT_EQ(disk.rooms.size(), 2);
  EXPECT_EQ(see(member(ana), "/seat/current/code"), json::Value(started.codes.at(0)));
}

TEST_P(Crashing, HomeworkIsSetOnceAndHasOneRoomAndOneSeat) {
  NewAssignment request = rose_homework();
  request.key = "key";
  const int id = ask_through_crash<Assigned>(assign, host, request).id;
  EXPECT_EQ(see(host, "/host/assignments").as_array().size(), 1);
  const auto room = ask_through_crash<Created>(open_homework, member(ana), id);
  EXPECT_EQ(disk.rooms.size(), 2);
  EXPECT_EQ(see({room.code, room.token}, "/room/players"), 1);
}

TEST_P(Crashing, AHostWhoAsksForANewLinkIsNotLockedOut) {
  const auto link = ask_through_crash<Issued>(renew_hosts_link, host, Keyed{"key"});
  EXPECT_EQ(see({host.code, link.token}, "/you/host"), true);
  EXPECT_THAT(try_view(host), Refused(Code::bad_token));
  EXPECT_THAT(ask<Issued>(renew_hosts_link, host, Keyed{"another"}), Refused(Code::bad_token));
}

TEST_P(Crashing, AWordIsCountedOnce) {
  const Caller player = enter(start(), member(ana));
  send(player, R"({"type": "choose", "category": "custom"})");
  send(player, R"({"type": "guess", "letter": "z"})");
  constexpr std::string_view give_up = R"({"type": "next", "client": "page", "n": 1})";
  start_sending(player, give_up);
  wait(Millis{GetParam()});
  restart();
  EXPECT_THAT(send(player, give_up), testing::AnyOf("done", "repeat"));
  EXPECT_EQ(report_on(ana).at_pointer("/sittings/0/wrong"), 1);
}

INSTANTIATE_TEST_SUITE_P(AtEachStep, Crashing, testing::Range(0, 12));

using Keys = School;

TEST_F(Keys, AKeyIsRefusedWithAnotherRequest) {
  const auto reused = RefusedBecause(RoomReason::key_reused);
  ASSERT_THAT(ask<Enrolled>(add_members, host, NewMembers{{"Cy"}, "key"}), Accepted());
  EXPECT_THAT(ask<Enrolled>(add_members, host, NewMembers{{"Di"}, "key"}), reused);

  start({.game = "rose", .key = "key"});
  for (const NewActivity& activity :
       {NewActivity{.game = "math", .key = "key"},
        NewActivity{.game = "rose", .options = two_words(), .key = "key"}}) {
    EXPECT_THAT(ask<ActivityRooms>(start_activity, host, activity), reused);
  }

  NewAssignment homework = rose_homework();
  homework.key = "key";
  set(homework);
  homework.times = 2;
  EXPECT_THAT(ask<Assigned>(assign, host, homework), reused);
}

TEST_F(Keys, AKeyBelongsToOneGroup) {
  const NewActivity activity{.game = "math", .key = "key"};
  const std::string first = start(activity);
  open_class();
  EXPECT_NE(start(activity), first);
}

TEST_F(Keys, ARepeatDoesNotBringBackAGameThatWasLeft) {
  const NewActivity activity{.game = "math", .key = "key"};
  const std::string left = start(activity);
  const std::string current = start();
  EXPECT_EQ(start(activity), left);
  EXPECT_EQ(see(member(ana), "/seat/current/code"), json::Value(current));
}

TEST_F(Keys, ARepeatDoesNotUndoANewHostsLink) {
  const CreateRoom request{.game = "group", .options = parsed(R"({"title": "A"})"), .key = "key"};
  const Created made = *ask<Created>(groups::create, request);
  const Caller first{made.code, made.token};
  const Caller second{made.code, ask<Issued>(renew_hosts_link, first, Keyed{"key"})->token};
  EXPECT_THAT(ask<Created>(groups::create, request), RefusedBecause(RoomReason::key_reused));

  ASSERT_THAT(ask<Issued>(renew_hosts_link, second, Keyed{}), Accepted());
  EXPECT_THAT(ask<Issued>(renew_hosts_link, first, Keyed{"key"}), Refused(Code::bad_token));
}

}  // namespace
}  // namespace parlour::groups
