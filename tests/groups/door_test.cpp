#include "school.hpp"

namespace parlour::groups {
namespace {

class Door : public School {
 protected:
  json::Value names_for(const Caller& caller) {
    return parsed(ask<RoomFacts>(look_up, caller)->door.text).at("members");
  }

  void show_names() { EXPECT_EQ(send(host, R"({"type": "show_names", "on": true})"), "done"); }
  Caller door_token(const Caller& asker) {
    return {host.code, ask<Issued>(issue_door_token, asker)->token};
  }

  Result<Admitted> try_right(const Caller& device, SeatId seat = ana) {
    return sign_in(device, seat, *card(seat).pictures);
  }

  // Ana's own pictures, in the wrong order.
  void try_wrong(int times) {
    const std::vector<int> backwards{card(ana).pictures->rbegin(), card(ana).pictures->rend()};
    for (int tried = 0; tried < times; ++tried) {
      EXPECT_THAT(sign_in(host, ana, backwards), Refused(Code::bad_pictures));
    }
  }

  const json::Value both = parsed(R"([{"seat": 1, "name": "Ana"}, {"seat": 2, "name": "Bo"}])");
};

TEST_F(Door, NamesAreHiddenAtFirstAndLapseAnHourAfterTheyAreShown) {
  EXPECT_EQ(names_for(stranger()), nullptr);
  EXPECT_THAT(try_right(stranger()), Refused(Code::members_only));
  show_names();
  wait(59min);
  restart();
  EXPECT_EQ(names_for(stranger()), both);
  EXPECT_THAT(try_right(stranger()), Accepted());
  wait(1min);
  EXPECT_EQ(names_for(stranger()), nullptr);
  EXPECT_THAT(try_right(stranger()), Refused(Code::members_only));
}

TEST_F(Door, NamesAreHiddenAtOnceByTheHostOrByAClockThatIsSetBack) {
  show_names();
  EXPECT_EQ(send(host, R"({"type": "show_names", "on": false})"), "done");
  EXPECT_EQ(names_for(stranger()), nullptr);
  show_names();
  timeline.move_date(-24h);
  EXPECT_EQ(names_for(stranger()), nullptr);
}

TEST_F(Door, AStrangersTriesCostAMemberNothingWhileNamesAreHidden) {
  for (int tries = 0; tries < 6; ++tries) {
    EXPECT_THAT(sign_in(stranger(), ana, {0, 0, 0}), Refused(Code::members_only));
  }
  EXPECT_THAT(try_right(host), Accepted());
}

TEST_F(Door, ADoorTokenListsNamesAndTriesPicturesUntilItsMemberIsShutOut) {
  for (const std::string ending : {"remove", "free"}) {
    open_class();
    const Caller tablet = door_token(member(bo));
    EXPECT_EQ(names_for(tablet), both);
    EXPECT_EQ(try_right(tablet)->name, "Ana");
    order(ending, bo);
    EXPECT_EQ(names_for(tablet), nullptr) << ending;
    EXPECT_THAT(try_right(tablet), Refused(Code::members_only)) << ending;
  }
}

TEST_F(Door, ARemovedMemberIsNotListedAndCannotSignIn) {
  order("remove", ana);
  EXPECT_EQ(names_for(member(bo)), parsed(R"([{"seat": 2, "name": "Bo"}])"));
  EXPECT_THAT(try_right(host), Refused(Code::removed));
  order("restore", ana);
  EXPECT_THAT(try_right(host), Accepted());
}

TEST_F(Door, AfterFiveWrongTriesANameWaitsLongerEachTime) {
  try_wrong(4);
  for (const std::chrono::seconds pause : {1min, 2min, 4min, 8min, 15min, 15min}) {
    try_wrong(1);
    restart();
    const Result<Admitted> refused = try_right(host);
    ASSERT_THAT(refused, RefusedBecause(Reason::name_waits));
    EXPECT_THAT(refused, Refused(Code::too_fast));
    EXPECT_EQ(refused.problem().details->at("seconds"), std::to_string(pause.count()));
    wait(pause - 1s);
    EXPECT_THAT(try_right(host), Refused(Code::too_fast));
    wait(1s);
  }
  EXPECT_THAT(try_right(host), Accepted());
  try_wrong(4);
  EXPECT_THAT(try_right(host), Accepted());
}

TEST_F(Door, AWaitSparesOtherNamesAndTheCardAndTheHostCanClearIt) {
  try_wrong(5);
  EXPECT_THAT(try_right(host, bo), Accepted());
  EXPECT_EQ(see(member(ana), "/you/name"), "Ana");
  EXPECT_THAT(try_enter(start(), member(ana)), Accepted());
  EXPECT_THAT(try_right(host), Refused(Code::too_fast));
  EXPECT_EQ(see(host, "/host/waiting/0/seat"), 1);

  order("clear_wait", ana);
  EXPECT_EQ(see(host, "/host/waiting"), parsed("[]"));
  try_wrong(4);
  EXPECT_THAT(try_right(host), Accepted());
}

TEST_F(Door, OnlyAllThreePicturesAreRight) {
  std::vector<int> four = *card(ana).pictures;
  four.push_back(0);
  for (const std::vector<int>& pictures : {{}, {four[0], four[1]}, four}) {
    EXPECT_THAT(sign_in(host, ana, pictures), Refused(Code::bad_pictures));
  }
  EXPECT_THAT(sign_in(host, SeatId{3}, four), RefusedBecause(Reason::no_such_member));
}

TEST_F(Door, WithoutPicturesATapOnANameIsEnough) {
  const Created made = *try_group(R"({"title": "Year 1", "members": ["Cy"], "pictures": false})");
  host = {made.code, made.token};
  const SeatRequest tap{.seat = ana};
  EXPECT_THAT(ask<Admitted>(take_seat, stranger(), tap), Refused(Code::members_only));
  show_names();
  EXPECT_EQ(ask<Admitted>(take_seat, stranger(), tap)->name, "Cy");
  EXPECT_EQ(ask<Cards>(issue_cards, host)->cards.at(0).pictures, std::nullopt);
}

TEST_F(Door, APartysGuestGivesANameOnceAndNobodyElseCanTakeIt) {
  const Created made = *try_group(R"({"title": "Supper"})");
  host = {made.code, made.token};
  const SeatRequest asked{.name = "Cy", .key = "key"};
  const Admitted guest = *ask<Admitted>(take_seat, stranger(), asked);
  EXPECT_EQ(ask<Admitted>(take_seat, stranger(), asked)->seat, guest.seat);
  EXPECT_THAT(ask<Admitted>(take_seat, stranger(), SeatRequest{.name = "cy"}),
              Refused(Code::name_taken));
  EXPECT_EQ(names_for(stranger()), nullptr);
  // Bingo would ask for a surname.
  EXPECT_EQ(try_enter(start({.game = "bingo"}), {host.code, guest.token})->name, "Cy");
}

TEST_F(Door, CardsAndHostsLinksOutlastAHundredSignIns) {
  const Caller first{host.code, try_right(host)->token};
  const Caller tablet = door_token(host);
  for (int count = 0; count < 100; ++count) ASSERT_THAT(try_right(tablet), Accepted());
  EXPECT_THAT(try_view(first), Refused(Code::bad_token));
  EXPECT_THAT(try_view(member(ana)), Accepted());

  for (const std::string link : {"first", "renewed"}) {
    for (int count = 0; count <= 100; ++count) {
      const std::string token = "host-" + link + std::to_string(count);
      disk.invite(RoomCode{host.code}, hash_of(token));
      ASSERT_THAT(try_view({host.code, token}), Accepted());
    }
    restart();
    ASSERT_THAT(try_view(host), Accepted()) << link;
    host.token = ask<Issued>(renew_hosts_link, host, Keyed{})->token;
  }
}

TEST_F(Door, ACardIsTheSameAtEachPrintingUntilItsMemberIsFreed) {
  const std::vector<Card> before = cards;
  const Caller signed_in{host.code, try_right(host)->token};
  restart();
  print_cards();
  EXPECT_EQ(json::write(cards), json::write(before));

  order("free", ana);
  print_cards();
  EXPECT_EQ(json::write(card(bo)), json::write(before[1]));
  EXPECT_THAT(try_view(signed_in), Refused(Code::bad_token));
  EXPECT_THAT(try_view({host.code, before[0].token}), Refused(Code::bad_token));
  EXPECT_THAT(sign_in(host, ana, *before[0].pictures), Refused(Code::bad_pictures));
  EXPECT_THAT(try_view(member(ana)), Accepted());
  EXPECT_THAT(try_right(host), Accepted());
}

}  // namespace
}  // namespace parlour::groups
