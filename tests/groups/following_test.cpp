#include "school.hpp"

namespace parlour::groups {
namespace {

enum class Where { here, out_of_memory, on_another_process };

// Ana and the host are in a game, whose room is somewhere when the group changes.
class Following : public School, public testing::WithParamInterface<Where> {
 protected:
  Following() {
    if (GetParam() == Where::on_another_process) start_other_process();
    room = start();
    swap_processes();
    player = enter(room, member(ana));
    hosts_device = enter(room, host);
  }

  void swap_processes() {
    if (other) std::swap(process, other);
  }

  // Does that to the group. A room that was out of memory gets no time to catch up.
  void change(const Task& task) {
    if (GetParam() == Where::out_of_memory) leave_alone();
    swap_processes();
    task();
    swap_processes();
    if (GetParam() != Where::out_of_memory) wait(5s);
  }

  std::string room;
  Caller player;
  Caller hosts_device;
};

TEST_P(Following, FreeEndsTheMembersTokensAndKeepsTheirSeat) {
  win_words(player);
  const Caller old_card = member(ana);
  change([&] {
    order("free", ana);
    print_cards();
  });
  EXPECT_THAT(try_view(player), Refused(Code::bad_token));
  EXPECT_THAT(try_enter(room, old_card), Refused(Code::members_only));

  const Caller again = enter(room, member(ana));
  wait(5s);
  EXPECT_EQ(see(again, "/seat/words_won"), 1);
}

TEST_P(Following, RemoveShutsTheMemberOutUntilTheyAreRestored) {
  win_words(player);
  change([&] { order("remove", ana); });
  EXPECT_THAT(try_view(player), Refused(Code::removed));
  EXPECT_THAT(try_enter(room, member(ana)), Refused(Code::removed));
  change([&] {
    EXPECT_EQ(report_on(ana).at_pointer("/sittings/0/right"), 1);
    order("restore", ana);
  });
  EXPECT_EQ(see(player, "/seat/words_won"), 1);
}

TEST_P(Following, ANewNameComesOnlyFromTheGroup) {
  EXPECT_EQ(send(hosts_device, R"({"type": "rename", "seat": 1, "name": "Di"})"), "bad_name");
  change([&] { order("rename", ana, R"(, "name": "Anna")"); });
  EXPECT_EQ(see(player, "/you/name"), "Anna");
}

TEST_P(Following, ANewHostsLinkEndsEveryEarlierOneAndNoMembersToken) {
  const Caller invited{host.code, "host-invited"};
  disk.invite(RoomCode{host.code}, hash_of(invited.token));
  EXPECT_THAT(try_enter(room, invited), Accepted());
  Caller renewed;
  change([&] {
    renewed = {host.code, ask<Issued>(renew_hosts_link, host, Keyed{})->token};
    EXPECT_THAT(try_view(host), Refused(Code::bad_token));
    EXPECT_THAT(try_view(invited), Refused(Code::bad_token));
  });
  EXPECT_THAT(try_view(hosts_device), Refused(Code::bad_token));
  EXPECT_THAT(try_enter(room, host), Refused(Code::members_only));
  EXPECT_THAT(try_enter(room, invited), Refused(Code::members_only));
  EXPECT_THAT(try_view(player), Accepted());

  const Caller again = enter(room, renewed);
  wait(5s);
  EXPECT_EQ(see(again, "/you/host"), true);
}

TEST_P(Following, DeletingTheGroupDeletesItsRooms) {
  change([&] { EXPECT_THAT(ask<std::monostate>(erase_room, host), Accepted()); });
  EXPECT_THAT(try_view(player), Refused(Code::no_room));
  EXPECT_THAT(disk.rooms, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Rooms, Following,
                         testing::Values(Where::here, Where::out_of_memory,
                                         Where::on_another_process));

using Activities = School;

TEST_F(Activities, ASocketThatSendsNothingIsClosedWhenItsMemberIsShutOut) {
  const std::string room = start();
  const auto freed = connect(enter(room, member(ana)));
  const auto removed = connect(enter(room, member(bo)));
  order("free", ana);
  order("remove", bo);
  wait(5s);
  EXPECT_EQ(freed->closed_by, "bad_token");
  EXPECT_EQ(removed->closed_by, "removed");
}

TEST_F(Activities, ARoomIsGoneByTheTimeItsGroupsDeletionIsAnswered) {
  const Caller player = enter(start(), member(ana));
  EXPECT_THAT(ask<std::monostate>(erase_room, host), Accepted());
  EXPECT_THAT(try_view(player), Refused(Code::no_room));
}

TEST_F(Activities, EveryDeviceIsToldWhereToBeUntilTheHostGathers) {
  const auto early = connect(member(ana));
  const std::string room = start();
  wait(1s);
  const json::Value there{{"game", "rose"}, {"code", room}};
  EXPECT_EQ(early->received.back().at_pointer("/seat/current"), there);
  restart();
  EXPECT_EQ(see(member(bo), "/seat/current"), there);
  EXPECT_EQ(send(host, R"({"type": "gather"})"), "done");
  EXPECT_EQ(see(member(bo), "/seat/current"), nullptr);
}

TEST_F(Activities, ARoomNeverTakesItsGroupOver) {
  start_other_process();
  const std::string room = start();
  const Claim before = disk.rooms.at(host.code).claim;
  std::swap(process, other);
  win_words(enter(room, member(ana)));
  wait(10s);
  EXPECT_EQ(disk.rooms.at(host.code).claim, before);
}

TEST_F(Activities, AMemberWhoIsFreedOnTheWayToTheirHomeworkKeepsNoToken) {
  const int id = set(rose_homework());
  open_own(id, ana);
  for (Millis lead = 0ms; lead < 8ms; ++lead) {
    const auto opening = start_asking<Created>(open_homework, member(ana), id);
    wait(lead);
    order("free", ana);
    start_asking<RoomFacts>(look_up, host);
    wait(5s);
    if (const Result<Created>& room = opening.result()) {
      EXPECT_THAT(try_view({room->code, room->token}), Refused(Code::bad_token)) << lead.count();
    }
    print_cards();
  }
}

}  // namespace
}  // namespace parlour::groups
