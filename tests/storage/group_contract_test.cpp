#include "each_store.hpp"

namespace parlour {
namespace {

using testing::Field;

// What every Store promises to groups.
class GroupContract : public EachStore {
 protected:
  std::vector<ResultRow> results() { return results_of(store(), {group.claim.id}); }

  Made group{store(), "GROUP"};
  Made room{store(), "ROOM", &group};
  Made other_group{store(), "OTHERGROUP"};
  Made other_room{store(), "OTHERROOM", &other_group};
};

INSTANTIATE_TEST_SUITE_P(, GroupContract, testing::Values("Sqlite", "Postgres", "Disk"),
                         store_name);

TEST_P(GroupContract, LoadsDocumentsAndPeeksUpToAnyKind) {
  const Record pass{RecordKind::pass, 7, "pass"};
  const Record member{RecordKind::member, (1 << 20) - 1, "Ana"};
  const Record list{RecordKind::document, 0, "list"};
  commit_one(store(), group({.records = {list, member, pass}}));

  EXPECT_THAT(store().peek("GROUP", RecordKind::room)->records, ElementsAre(of_kind("hosted")));
  EXPECT_EQ(store().peek("GROUP", RecordKind::pass)->records.back(), pass);
  EXPECT_EQ(store().peek("GROUP", RecordKind::member)->records.back(), member);
  EXPECT_THAT(records_of(store(), "GROUP"),
              ElementsAre(of_kind("hosted"), shared("new"), pass, member, list));
}

TEST_P(GroupContract, GivesResultsByTimeThenArrivalEvenAfterTheirRoomHasGone) {
  const ResultRow full{2, day(3), 9, true, true, R"({"word":"Zoë'); --"})"};
  const std::vector rows{result(1, "a", day(2)), full, result(1, "c", day(3)),
                         result(0, "d", day(3)), result(1, "e", day(4))};
  store().commit({room({.results = {rows[4], rows[1], rows[2]}}),
                  other_room({.results = {result(1, "theirs", day(3))}})});
  RoomWrite second = creation("SECOND");
  second.group = group.claim.id;
  second.results = {rows[3], rows[0]};
  store().commit({second, room({.action = erase})});
  reopen();

  const std::int64_t id = group.claim.id;
  EXPECT_EQ(results(), rows);
  EXPECT_THAT(results_of(store(), {id, 1}), ElementsAre(rows[0], rows[2], rows[4]));
  EXPECT_THAT(results_of(store(), {id, 0}), ElementsAre(rows[3]));
  EXPECT_THAT(results_of(store(), {id, {}, day(3), day(4)}), ElementsAre(full, rows[2], rows[3]));
  EXPECT_THAT(results_of(store(), {id, 1, day(3)}), ElementsAre(rows[2], rows[4]));
}

TEST_P(GroupContract, AWriteThatIsLeftOutAddsNoResult) {
  RoomWrite same_code = creation("ROOM");
  same_code.group = group.claim.id;
  same_code.results = {result(1, "a")};
  EXPECT_FALSE(commit_one(store(), same_code));
  commit_one(store(), room({.action = erase}));
  EXPECT_FALSE(commit_one(store(), room({.results = {result(1, "b")}})));
  EXPECT_THAT(results(), IsEmpty());
}

TEST_P(GroupContract, CountsTheResultsThatCompleteEachAssignment) {
  const auto row = [](int assignment, int member, bool completes, bool late) {
    return ResultRow{member, day(1), assignment, completes, late, "{}"};
  };
  const auto reader = store().open_reader();
  EXPECT_THAT(reader->read_progress(group.claim.id), IsEmpty());
  store().commit({room({.results = {row(2, 1, true, true), row(1, 5, true, false),
                                    row(1, 5, true, true), row(1, 5, false, false),
                                    row(1, 3, true, false), row(3, 1, false, false)}}),
                  other_room({.results = {row(1, 5, true, false)}})});

  EXPECT_THAT(reader->read_progress(group.claim.id),
              ElementsAre(Progress{1, 3, 1, 1}, Progress{1, 5, 2, 1}, Progress{2, 1, 1, 0}));
}

TEST_P(GroupContract, FindsAMembersLatestResultsOfOneKind) {
  const std::vector rows{result(1, "a%1", day(1)), result(1, "a%2", day(2)),
                         result(1, "a%3", day(3)), result(1, "a%4", day(3)),
                         result(1, "ab", day(4)),  result(2, "a%5", day(4))};
  commit_one(store(), room({.results = rows}));
  const auto reader = store().open_reader();
  EXPECT_THAT(reader->read_latest({group.claim.id, 1, day(2), "a%", 9}),
              ElementsAre(rows[3], rows[2], rows[1]));
  EXPECT_THAT(reader->read_latest({group.claim.id, 1, day(1), "a%", 1}), ElementsAre(rows[3]));
}

TEST_P(GroupContract, AReaderGoesOnAfterItsCallerHasThrown) {
  commit_one(store(), room({.results = {result(1, "a")}}));
  const auto reader = store().open_reader();
  const auto give_up = [](const ResultRow&) { throw std::length_error("too many"); };
  EXPECT_THROW(reader->read_results({group.claim.id}, give_up), std::length_error);

  commit_one(store(), room({.results = {result(1, "b")}}));
  int count = 0;
  for (int reads = 0; reads < 2; ++reads) {
    reader->read_results({group.claim.id}, [&](const ResultRow&) { ++count; });
  }
  EXPECT_EQ(count, 4);
}

TEST_P(GroupContract, AnErasedMemberHasNoResultsWheneverTheyCome) {
  const std::vector rows{result(1, "erased"), result(2, "kept")};
  const Made second(store(), "SECOND", &group);
  store().commit({room({.results = rows}), other_room({.results = rows})});
  store().commit(
      {room({.results = rows}), group({.members_erased = {1}}), second({.results = rows})});
  reopen();
  store().commit({room({.results = rows}), other_room({.results = rows})});
  EXPECT_TRUE(commit_one(store(), group({.members_erased = {1}})));

  EXPECT_EQ(results(), std::vector(4, rows[1]));
  EXPECT_EQ(results_of(store(), {other_group.claim.id}).size(), 4);
}

TEST_P(GroupContract, ARoomIsToBeSweptUntilItsErasedMembersAreCleared) {
  const Made second(store(), "SECOND", &group);
  const Made third(store(), "THIRD", &group);
  store().commit({room({.members_seated = {1, 2, 3}}), second({.members_seated = {1}}),
                  third({.members_seated = {3}}), other_room({.members_seated = {1}})});
  EXPECT_THAT(store().rooms_to_sweep(9), IsEmpty());

  store().commit({group({.members_erased = {1, 2}}), room({.members_seated = {1}})});
  EXPECT_THAT(store().rooms_to_sweep(9), ElementsAre(room.code, second.code));
  EXPECT_THAT(store().rooms_to_sweep(1), ElementsAre(room.code));
  store().commit({room({.members_cleared = {1}}), second({.action = erase})});
  EXPECT_THAT(store().rooms_to_sweep(9), ElementsAre(room.code));
  store().commit({room({.members_cleared = {2}}), third({.members_seated = {2}})});
  EXPECT_THAT(store().rooms_to_sweep(9), ElementsAre(third.code));
}

TEST_P(GroupContract, ClearingAMemberDeletesTheirResultsEvenAsTheRoomIsErased) {
  commit_one(store(), room({.results = {result(1, "a"), result(2, "b"), result(3, "c")}}));
  commit_one(store(), room({.members_cleared = {1}}));
  EXPECT_TRUE(commit_one(store(), room({.action = erase, .members_cleared = {2}})));
  EXPECT_THAT(results(), ElementsAre(result(3, "c")));
}

TEST_P(GroupContract, AnErasedGroupTakesItsRoomsAndResultsAndGetsNoMore) {
  const RoomWrite move{.log = {"moved"}, .results = {result(1, "a")}, .members_seated = {1, 2}};
  store().commit({room(move), other_room(move), group({.members_erased = {2}})});
  RoomWrite late = creation("LATE");
  late.group = group.claim.id;

  EXPECT_THAT(store().commit({group({.action = erase}), room(move), late, other_room(move)}),
              ElementsAre(group.claim, std::nullopt, std::nullopt, other_room.claim));
  EXPECT_FALSE(commit_one(store(), late));
  EXPECT_FALSE(store().peek("ROOM"));
  EXPECT_THAT(store().read_log(room.claim.id), IsEmpty());
  EXPECT_THAT(results(), IsEmpty());
  EXPECT_THAT(store().rooms_to_sweep(9), IsEmpty());
  EXPECT_EQ(results_of(store(), {other_group.claim.id}).size(), 2);
}

TEST_P(GroupContract, ReplacesOneRoomsLog) {
  store().commit({room({.log = {"a", "b"}}), other_room({.log = {"theirs"}})});
  commit_one(store(), room({.log = {"c", "d"}, .replaces_log = true}));
  commit_one(store(), room({.log = {"e"}}));
  EXPECT_THAT(store().read_log(room.claim.id), ElementsAre("c", "d", "e"));

  commit_one(store(), room({.replaces_log = true}));
  commit_one(store(), room({.log = {"f"}}));
  EXPECT_THAT(store().read_log(room.claim.id), ElementsAre("f"));
  EXPECT_THAT(store().read_log(other_room.claim.id), ElementsAre("theirs"));
}

TEST_P(GroupContract, EndsOneRoomsInvitations) {
  store().invite("GROUP", "ab");
  store().invite("OTHERGROUP", "ab");
  commit_one(store(), group({.ends_invitations = true}));
  EXPECT_FALSE(store().is_invited(group.claim.id, "ab"));
  EXPECT_TRUE(store().is_invited(other_group.claim.id, "ab"));
}

TEST_P(GroupContract, SeesDeskTokensMadeBesideIt) {
  EXPECT_FALSE(store().is_desk_token("aa"));
  visitor()->add_desk_token("aa", false);
  visitor()->add_desk_token("bb", false);
  EXPECT_TRUE(store().is_desk_token("aa"));

  visitor()->add_desk_token("bb", true);
  EXPECT_FALSE(store().is_desk_token("aa"));
  EXPECT_TRUE(store().is_desk_token("bb"));
}

TEST_P(GroupContract, ListsHostedRoomsOutsideGroupsInPagesNewestFirst) {
  create(store(), "SOLO", {of_kind("solo"), shared(R"({"kind":"hosted"})")});
  create(store(), "BINGO", {of_kind("standing")});
  const Made plain(store(), "PLAIN");
  commit_one(store(), group({.opened_at = day(2), .records = {seat(1, "Ana")}}));
  const auto coded = [](const RoomCode& code) { return Field(&ListedRoom::code, code); };

  const std::vector<ListedRoom> page = store().list_hosted({}, 2);
  ASSERT_THAT(page, ElementsAre(coded("GROUP"), coded("PLAIN")));
  EXPECT_EQ(page[0].opened_at, day(2));
  EXPECT_THAT(page[0].stored.records, ElementsAre(of_kind("hosted"), shared("new")));
  EXPECT_THAT(store().list_hosted(ListCursor{page[1].opened_at, page[1].stored.claim.id}, 2),
              ElementsAre(coded("OTHERGROUP")));
}

}  // namespace
}  // namespace parlour
