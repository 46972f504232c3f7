#include "house.hpp"

namespace parlour {
namespace {

// BINGO, with all of its 1,000 cards dealt and offline.
class FullStandingRoom : public House {
 protected:
  FullStandingRoom() {
    settings.rate_limits = false;
    restart();
    while (guests.size() < 1000) arrive();
    wait(11s);
  }

  // Names here hold letters alone.
  static std::string name_of(std::size_t number) {
    std::string name = "Guest X";
    for (const char digit : std::to_string(number)) name += static_cast<char>(digit - '0' + 'a');
    return name;
  }

  Joined arrive() {
    Joined joined = *try_join("BINGO", {name_of(guests.size())});
    guests.push_back({"BINGO", joined.token});
    return joined;
  }

  void look(const Caller& guest) { EXPECT_THAT(try_view(guest), Accepted()); }

  Caller invite_host() {
    Random random{9};
    Caller host{"BINGO", draw_invitation(random)};
    disk.invite(RoomCode{host.code}, hash_of(host.token));
    return host;
  }

  std::vector<Caller> guests;
};

TEST_F(FullStandingRoom, TheLongestUnusedCardThatIsOfflineGivesWay) {
  const auto socket = connect(guests[0]);
  for (std::size_t guest = 1; guest < guests.size(); ++guest) {
    if (guest != 700) look(guests[guest]);
  }
  wait(11s);
  EXPECT_EQ(arrive().seat, SeatId{701});
  EXPECT_EQ(arrive().seat, SeatId{2});
  EXPECT_EQ(see(guests[0], "/room/players"), 1000);
}

TEST_F(FullStandingRoom, TheOrderOutlastsARestartAndASetClock) {
  timeline.move_date(-1h);
  look(guests[0]);
  restart();
  EXPECT_EQ(arrive().seat, SeatId{2});
  restart();
  EXPECT_EQ(arrive().seat, SeatId{3});
}

TEST_F(FullStandingRoom, NothingOfTheFormerHolderIsLeft) {
  send(guests[0], R"({"type": "note", "cell": 0, "text": "A secret"})");
  for (int cell = 0; cell < 4; ++cell) {
    send(guests[0], serialize(json::Value{{"type", "mark"}, {"cell", cell}, {"on", true}}));
  }
  const Caller host = invite_host();
  ASSERT_EQ(see(host, "/host/players/0/bingo"), true);
  for (std::size_t guest = 1; guest < guests.size(); ++guest) look(guests[guest]);
  wait(11s);

  const Joined newcomer = arrive();
  EXPECT_EQ(newcomer.seat, SeatId{1});
  EXPECT_FALSE(newcomer.returned);
  const auto is_clean = Not(testing::AnyOf(HasSubstr("A secret"), HasSubstr('"' + name_of(0) + '"'),
                                           HasSubstr(R"("marked":true)")));
  EXPECT_THAT(*try_view(guests.back()), is_clean);
  EXPECT_EQ(see(host, "/host/players/0/bingo"), false);
  for (const auto& [key, text] : disk.rooms["BINGO"].records) EXPECT_THAT(text, is_clean);
  EXPECT_EQ(send(guests[0], mark_first), "bad_token");
  const NameCheck former_name = *await<NameCheck>(
      [&](const auto& answer) { rooms().check_name("BINGO", name_of(0), answer); });
  EXPECT_FALSE(former_name.taken || former_name.similar);
  EXPECT_EQ(try_join("BINGO", {name_of(0)})->seat, SeatId{2});
  restart();
  EXPECT_EQ(send(guests[0], mark_first), "bad_token");
  EXPECT_EQ(see(guests.back(), "/you/name"), name_of(1000).c_str());
}

TEST_F(FullStandingRoom, ItRefusesOnlyWhileEveryCardIsOnlineAndNeverGrows) {
  const std::size_t records = disk.rooms["BINGO"].records.size();
  while (guests.size() < 2000) arrive();
  EXPECT_THAT(try_join("BINGO", {"One More"}), Refused(Code::room_full));
  wait(11s);
  EXPECT_EQ(arrive().seat, SeatId{1});
  EXPECT_EQ(disk.rooms["BINGO"].records.size(), records);
}

TEST_F(FullStandingRoom, RemovedSeatsGiveWayOnceItCanKeepNoMore) {
  const Caller host = invite_host();
  for (int seat = 2; seat <= 1002; ++seat) {
    ASSERT_EQ(send(host, serialize(json::Value{{"type", "remove"}, {"seat", seat}})), "done");
    ASSERT_EQ(arrive().seat, SeatId{seat < 1002 ? seat + 999 : 2});
  }
  EXPECT_THAT(try_view(guests[0]), Accepted());
  EXPECT_EQ(send(guests.back(), mark_first), "done");
}

TEST_F(House, NoCardGivesWayInAHostsRoom) {
  const Caller host = create({.game = "mind"});
  while (try_join(host.code,
                  {"Player " + std::to_string(timeline.now().time_since_epoch().count())})) {
    wait(11s);
    ASSERT_LT(disk.rooms[host.code].records.size(), 100);
  }
  EXPECT_THAT(try_join(host.code, {"One More"}), Refused(Code::room_full));
}

}  // namespace
}  // namespace parlour
