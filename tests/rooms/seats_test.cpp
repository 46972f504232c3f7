#include <set>

#include "house.hpp"
#include "rooms/codes.hpp"
#include "rooms/secrets.hpp"

namespace parlour {
namespace {

using Seats = House;

TEST(Codes, AreSixConsonantsThatSuggestNothingRude) {
  Random random{1};
  for (int drawn = 0; drawn < 2000; ++drawn) {
    const std::string code = draw_code(random).text();
    ASSERT_THAT(code, testing::MatchesRegex("[BCDFGHJKMNPQRSTVWXZ]{6}"));
    ASSERT_THAT(code, Not(testing::ContainsRegex("FCK|SHT|CNT|KKK")));
  }
}

TEST_F(Seats, ATypedCodeIgnoresCaseSpacesAndHyphens) {
  const Caller host = create({.game = "rose"});
  std::string typed = " " + host.code.substr(0, 3) + "-" + host.code.substr(3);
  std::ranges::transform(typed, typed.begin(), [](char sign) { return std::tolower(sign); });
  restart();
  EXPECT_EQ(await<RoomFacts>([&](const auto& answer) { rooms().look_up(typed, answer); })->code,
            host.code);
  EXPECT_EQ(rooms().counts().rooms_loaded, 0);
  EXPECT_THAT(try_join(typed, {"Ana"}), Accepted());
  EXPECT_THAT(try_join("NO SUCH ROOM!", {"Ana"}), Refused(Code::no_room));
}

TEST_F(Seats, TheHostSitsOnlyWithANameOrAlone) {
  EXPECT_EQ(try_create({.game = "rose"})->seat, std::nullopt);
  EXPECT_EQ(try_create({.game = "rose", .name = "Ms Lee"})->seat, SeatId{1});
  const Caller alone = create({.game = "rose", .solo = true});
  EXPECT_EQ(see(alone, "/you"), parsed(R"({"seat": 1, "name": null, "host": true})"));
  EXPECT_THAT(try_join(alone.code, {"Ana"}), Refused(Code::room_full));
}

TEST_F(Seats, BadRequestsMakeNoRoom) {
  EXPECT_THAT(try_create({.game = "chess"}), Refused(Code::bad_request));
  EXPECT_THAT(try_create({.game = "rose", .name = " "}), Refused(Code::bad_name));
  EXPECT_THAT(try_create({.game = "mind", .rejoin = Rejoin::name}), Refused(Code::bad_options));
  EXPECT_THAT(disk.rooms, IsEmpty());
}

TEST_F(Seats, TheSameNameIsNotASecondSeat) {
  const Caller host = create({.game = "rose"});
  join(host, "Sam O’Brien");
  for (const char* same : {"sam o'brien", "  SAM   O’BRİEN ", "Ｓam O’Brıen"}) {
    EXPECT_THAT(try_join(host.code, {same}), Refused(Code::name_taken)) << same;
  }
  EXPECT_THAT(try_join(host.code, {"Dick Scunthorpe"}), Accepted());
}

TEST_F(Seats, ANameHoldsSixtyCharacters) {
  const Caller host = create({.game = "rose"});
  std::string name;
  for (int length = 0; length < 60; ++length) name += "é";
  EXPECT_THAT(try_join(host.code, {name}), Accepted());
  EXPECT_THAT(try_join(host.code, {name + "e"}), Refused(Code::bad_name));
}

TEST_F(Seats, ARoomHoldsAThousand) {
  const Caller host = create({.game = "rose"});
  for (int seat = 0; seat < 1000; ++seat) join(host, "Pupil " + std::to_string(seat));
  EXPECT_THAT(try_join(host.code, {"One more"}), Refused(Code::room_full));
}

TEST_F(Seats, ReturningByNameNeverGivesTheHostsRights) {
  const Caller host = create({.game = "bingo", .name = "Ana Silva"});
  const Joined again = *try_join(host.code, {"ana silva"});
  EXPECT_TRUE(again.returned);
  EXPECT_EQ(see({host.code, again.token}, "/you"),
            parsed(R"({"seat": 1, "name": "Ana Silva", "host": false})"));
  EXPECT_EQ(see(host, "/you/host"), true);
}

TEST_F(Seats, ASeatKeepsItsLastHundredTokens) {
  const Caller host = create({.game = "bingo"});
  std::vector<Caller> devices(101);
  for (Caller& device : devices) device = join(host, "Ana Silva");
  EXPECT_THAT(try_view(devices[0]), Refused(Code::bad_token));
  EXPECT_THAT(try_view(devices[1]), Accepted());
}

TEST_F(Seats, AKeyBringsBackItsRoomOrSeatAfterARestart) {
  const Created first = *try_create({.game = "rose", .name = "Ms Lee", .key = "room key"});
  const Joined sam = *try_join(first.code, {"Sam", "seat key"});
  restart();

  const Created second = *try_create({.game = "rose", .name = "Ms Lee", .key = "room key"});
  EXPECT_EQ(second.code, first.code);
  EXPECT_EQ(see({second.code, second.token}, "/you"), see({first.code, first.token}, "/you"));
  const Joined again = *try_join(first.code, {"Sam", "seat key"});
  EXPECT_EQ(again.seat, sam.seat);
  EXPECT_EQ(see({first.code, again.token}, "/you/name"), "Sam");
}

TEST_F(Seats, ARoomThatDidNotRecordItsRequestIsMatchedByGameAndKind) {
  const Caller host = create({.game = "rose", .key = "old"});
  std::string& stored = disk.rooms[host.code].records[{RecordKind::room, 0}];
  json::Value record = parsed(stored);
  ASSERT_EQ(record.as_object().erase("request"), 1);
  stored = boost::json::serialize(record);
  restart();

  EXPECT_THAT(try_create({.game = "rose", .solo = true, .key = "old"}), Refused(Code::bad_request));
  EXPECT_THAT(try_create({.game = "math", .key = "old"}), Refused(Code::bad_request));
  EXPECT_EQ(try_create({.game = "rose", .name = "Ms Lee", .key = "old"})->code, host.code);
}

TEST_F(Seats, AFormSentTwiceAtOnceMakesOneRoom) {
  const std::array<Awaited<Created>, 2> answers;
  for (const auto& each : answers) rooms().create({.game = "rose", .key = "twice"}, each.answer());
  wait(50ms);
  EXPECT_EQ(answers[0].result()->code, answers[1].result()->code);
  EXPECT_EQ(disk.rooms.size(), 1);
}

TEST_F(Seats, TokensAndKeysAreStoredHashed) {
  const Caller host = create({.game = "rose", .key = "room key"});
  const Joined sam = *try_join(host.code, {"Sam", "seat key"});
  std::string stored = disk.rooms[host.code].key->text();
  for (const auto& [key, text] : disk.rooms[host.code].records) stored += text;
  EXPECT_THAT(stored, HasSubstr(hash_of(sam.token).text()));
  for (const std::string& secret : {host.token, sam.token, std::string{" key"}}) {
    EXPECT_THAT(stored, Not(HasSubstr(secret)));
  }
}

TEST_F(Seats, ALockKeepsOutNewcomersOnly) {
  const Caller host = create({.game = "bingo"});
  const Caller ana = join(host, "Ana Silva");
  EXPECT_EQ(send(ana, R"({"type": "lock", "on": true})"), "host_only");
  EXPECT_EQ(send(host, R"({"type": "lock", "on": true})"), "done");
  EXPECT_THAT(try_join(host.code, {"Ben Okri"}), Refused(Code::room_locked));
  EXPECT_THAT(try_join(host.code, {"Ana Silva"}), Accepted());
}

TEST_F(Seats, RemovingTheWrongPlayerCanBeUndone) {
  const Caller host = create({.game = "bingo"});
  const Caller ana = join(host, "Ana Silva");
  send(ana, mark_first);
  const auto socket = connect(ana);

  EXPECT_EQ(send(host, R"({"type": "remove", "seat": 1})"), "done");
  EXPECT_EQ(socket->closed_by, "removed");
  EXPECT_EQ(see(host, "/host/seats/0/online"), false);
  restart();
  EXPECT_THAT(try_view(ana), Refused(Code::removed));
  EXPECT_THAT(try_join(host.code, {"Ana Silva"}), Refused(Code::removed));

  EXPECT_EQ(send(host, R"({"type": "restore", "seat": 1})"), "done");
  EXPECT_EQ(see(ana, first_is_marked), true);
}

TEST_F(Seats, AFreedSeatGoesToTheNextToGiveItsName) {
  const Caller host = create({.game = "rose"});
  const Caller old_phone = join(host, "Sam");
  EXPECT_EQ(send(host, R"({"type": "free", "seat": 1})"), "done");
  restart();
  EXPECT_THAT(try_view(old_phone), Refused(Code::bad_token));
  EXPECT_EQ(try_join(host.code, {"sam"})->seat, SeatId{1});
  EXPECT_THAT(try_join(host.code, {"sam"}), Refused(Code::name_taken));
}

TEST_F(Seats, TheHostsRightsOutlastTheHostsSeat) {
  const Caller host = create({.game = "rose", .name = "Ms Lee"});
  const auto socket = connect(host);
  for (const auto& [type, seat] :
       {std::pair{"remove", "null"}, {"restore", "1"}, {"free", "null"}}) {
    EXPECT_EQ(send(host, R"({"seat": 1, "type": ")" + std::string{type} + "\"}"), "done");
    const json::Value view = socket->take().back();
    EXPECT_EQ(view.at_pointer("/you/seat"), parsed(seat));
    EXPECT_EQ(view.at("seat").is_null(), parsed(seat).is_null());
  }
  EXPECT_EQ(send(host, R"({"type": "next"})"), "no_seat");
}

TEST_F(Seats, RenamingFreesTheOldName) {
  const Caller host = create({.game = "rose"});
  const Caller rude = join(host, "Rude");
  join(host, "Ana");
  EXPECT_EQ(send(host, R"({"type": "rename", "seat": 1, "name": "ANA"})"), "name_taken");
  EXPECT_EQ(send(host, R"({"type": "rename", "seat": 0, "name": "Sam"})"), "out_of_range");
  EXPECT_EQ(send(host, R"({"type": "rename", "seat": 1, "name": "Sam"})"), "done");
  EXPECT_EQ(see(rude, "/you/name"), "Sam");
  EXPECT_EQ(try_join(host.code, {"Rude"})->seat, SeatId{3});
}

TEST_F(Seats, AnInvitationFromOutsideMakesAHost) {
  const Caller host = create({.game = "rose"});
  Random random{9};
  const Caller invited{host.code, draw_invitation(random)};
  EXPECT_THAT(try_view(invited), Refused(Code::bad_token));
  disk.invite(RoomCode{host.code}, hash_of(invited.token));
  EXPECT_EQ(see(invited, "/you/host"), true);
}

TEST_F(Seats, TheStandingRoomIsAlwaysThereAndHasNoHost) {
  const Caller guest = join({"bingo"}, "Ana Silva");
  EXPECT_EQ(see(guest, "/room/code"), "BINGO");
  EXPECT_EQ(see(guest, "/room/hosted"), false);
  EXPECT_EQ(see(guest, "/host"), nullptr);
}

}  // namespace
}  // namespace parlour
