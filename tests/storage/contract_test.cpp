#include <map>
#include <random>

#include "each_store.hpp"

namespace parlour {
namespace {

// What every Store promises.
class StoreContract : public EachStore {};

INSTANTIATE_TEST_SUITE_P(, StoreContract, testing::Values("Sqlite", "Postgres"), store_name);

TEST_P(StoreContract, StartsEmptyAndHealthy) {
  EXPECT_FALSE(store().load("KTRBMW"));
  EXPECT_FALSE(store().peek("KTRBMW"));
  EXPECT_FALSE(store().code_for_key("ab"));
  EXPECT_FALSE(store().read_picture(1));
  EXPECT_THAT(store().read_log(1), IsEmpty());
  EXPECT_THAT(store().commit({}), IsEmpty());
  EXPECT_NO_THROW(store().probe());
}

TEST_P(StoreContract, LoadsRecordsByKindThenNumberAndPeeksAtTheFirstTwoKinds) {
  constexpr int last = (1 << 20) - 1;
  const std::vector<Record> in_order{{RecordKind::room, 0, "a"},
                                     {RecordKind::shared, last, "b"},
                                     {RecordKind::pass, 0, "c"},
                                     seat(2, "d"),
                                     seat(10, "e"),
                                     {RecordKind::member, last, "f"}};
  create(store(), "BEFORE");
  const Claim claim = create(store(), "KTRBMW", {in_order.rbegin(), in_order.rend()});
  create(store(), "BEHIND");
  reopen();

  EXPECT_THAT(store().peek("KTRBMW")->records, ElementsAre(in_order[0], in_order[1]));
  EXPECT_TRUE(commit_one(store(), update(claim))) << "peeking takes nothing over";
  EXPECT_EQ(records_of(store(), "KTRBMW"), in_order);
  EXPECT_EQ(store().load("KTRBMW")->claim.id, claim.id);
}

TEST_P(StoreContract, KeepsTextExactly) {
  const std::string text = R"({"name":"Zoë 🌹 '); DROP TABLE rooms; --","note":"\u0000\\ {a,b}"})";
  const std::string long_text(1 << 20, 'x');
  const Claim claim = create(store(), "KTRBMW", {shared(text), seat(1, "007"), seat(2, long_text)});
  commit_one(store(), update(claim, {}, {text, "NULL", "1.0"}));

  EXPECT_THAT(records_of(store(), "KTRBMW"),
              ElementsAre(shared(text), seat(1, "007"), seat(2, long_text)));
  EXPECT_THAT(store().read_log(claim.id), ElementsAre(text, "NULL", "1.0"));
}

TEST_P(StoreContract, ASnapshotHasAWholeLongLogAndNothingThatIsSavedMeanwhile) {
  const Claim claim = create(store(), "KTRBMW", {shared("old"), seat(1, "a")});
  const Claim other = create(store(), "BEHIND");
  std::vector<std::string> log;
  while (log.size() < 1001) log.push_back(std::to_string(log.size()));
  store().commit({update(claim, {}, {log.begin(), log.end() - 1}), update(other, {}, {"theirs"})});
  commit_one(store(), update(claim, {}, {log.back()}));

  std::vector<std::string> read;
  store().read_snapshot(claim.id, [&](const std::vector<Record>& records, const auto& entries) {
    EXPECT_THAT(records, ElementsAre(shared("old"), seat(1, "a")));
    commit_one(store(), update(claim, {shared("new")}, {"later"}));
    entries.for_each([&](const std::string& entry) {
      if (read.size() == 300) commit_one(store(), erasure(claim));
      read.push_back(entry);
    });
  });
  EXPECT_EQ(read, log);

  std::optional<std::size_t> left;
  store().read_snapshot(claim.id, [&](const auto& records, const auto&) { left = records.size(); });
  EXPECT_EQ(left, 0);
}

TEST_P(StoreContract, LeavesOutOnlyTheRoomWhoseCodeOrKeyIsTaken) {
  const auto keyed = [](std::string code, TokenHash key) {
    RoomWrite write = creation(std::move(code), {shared(key.text())});
    write.key = std::move(key);
    return write;
  };
  commit_one(store(), keyed("AAAAAA", "aa"));

  const Receipts receipts =
      store().commit({keyed("AAAAAA", "bb"), keyed("BBBBBB", "aa"), keyed("CCCCCC", "cc"),
                      keyed("DDDDDD", "cc"), creation("EEEEEE"), creation("FFFFFF")});

  const auto made = testing::Ne(std::nullopt);
  EXPECT_THAT(receipts, ElementsAre(std::nullopt, std::nullopt, made, std::nullopt, made, made));
  EXPECT_THAT(records_of(store(), "AAAAAA"), ElementsAre(shared("aa")));
  EXPECT_FALSE(store().load("BBBBBB"));
  EXPECT_FALSE(store().code_for_key("bb"));
  EXPECT_EQ(store().code_for_key("cc"), "CCCCCC");
}

TEST_P(StoreContract, KeepsReplacesAndRemovesAPicture) {
  const Claim claim = create(store(), "KTRBMW");
  const std::string png("\x89PNG\0\xff", 6);
  const std::string large(5 << 20, '\0');

  commit_one(store(), {.claim = claim, .picture = png});
  commit_one(store(), update(claim, {shared("moved")}));
  EXPECT_EQ(store().read_picture(claim.id), png);
  commit_one(store(), {.claim = claim, .picture = large});
  EXPECT_TRUE(store().read_picture(claim.id) == large);
  commit_one(store(), {.claim = claim, .picture = ""});
  EXPECT_FALSE(store().read_picture(claim.id));
}

TEST_P(StoreContract, SeesInvitationsMadeBesideIt) {
  const Claim claim = create(store(), "KTRBMW");
  const Claim other = create(store(), "OTHERS");
  EXPECT_FALSE(store().is_invited(claim.id, "ab"));

  EXPECT_TRUE(visitor()->invite("KTRBMW", "ab"));
  EXPECT_TRUE(visitor()->invite("KTRBMW", "ab"));
  EXPECT_FALSE(visitor()->invite("NOROOM", "ab"));

  EXPECT_TRUE(store().is_invited(claim.id, "ab"));
  EXPECT_FALSE(store().is_invited(claim.id, "cd"));
  EXPECT_FALSE(store().is_invited(other.id, "ab"));
  EXPECT_EQ(commit_one(store(), update(claim, {shared("moved")})), claim);
}

TEST_P(StoreContract, AnErasedRoomLeavesNothingAndItsClaimIsWorthless) {
  RoomWrite full = creation("KTRBMW");
  full.key = "ab";
  full.log = {"opened"};
  full.picture = "png";
  const Claim claim = commit_one(store(), full).value();
  store().invite("KTRBMW", "cd");

  EXPECT_EQ(commit_one(store(), erasure(claim)), claim);

  EXPECT_FALSE(store().peek("KTRBMW"));
  EXPECT_FALSE(store().code_for_key("ab"));
  EXPECT_FALSE(store().read_picture(claim.id));
  EXPECT_FALSE(store().is_invited(claim.id, "cd"));
  reopen();
  EXPECT_NE(commit_one(store(), full).value().id, claim.id);
  EXPECT_FALSE(commit_one(store(), update(claim)));
  EXPECT_FALSE(commit_one(store(), update(claim, {shared("late")}, {"late"})));
  EXPECT_FALSE(commit_one(store(), erasure(claim)));
  EXPECT_THAT(store().read_log(claim.id), IsEmpty());
  EXPECT_THAT(records_of(store(), "KTRBMW"), ElementsAre(shared("new")));
}

TEST_P(StoreContract, ExpiresTheLongestUnopenedRoomsFirst) {
  for (const auto& [code, opened] : std::map<std::string, int>{{"A", 4}, {"B", 2}, {"C", 5}}) {
    commit_one(store(), {.claim = create(store(), code), .opened_at = day(opened)});
  }
  const Claim oldest = create(store(), "D");
  commit_one(store(), update(oldest, {}, {"moved"}));

  EXPECT_THAT(expire_now(store(), day(5), 2),
              testing::UnorderedElementsAre(RoomCode{"D"}, RoomCode{"B"}));
  EXPECT_THAT(expire_now(store(), day(5), 2), ElementsAre(RoomCode{"A"}));
  EXPECT_THAT(expire_now(store(), day(5), 2), IsEmpty());
  EXPECT_TRUE(store().load("C"));
  EXPECT_THAT(store().read_log(oldest.id), IsEmpty());
  EXPECT_FALSE(commit_one(store(), update(oldest)));
}

TEST_P(StoreContract, CountsTheSpaceOfResultsAndOfGroupsRooms) {
  const std::string chunk(100'000, 'x');
  const std::int64_t at_first = store().bytes_used();
  const auto chunks_after = [&](const Batch& batch) {
    store().commit(batch);
    return static_cast<double>(store().bytes_used() - at_first) / 1e5;
  };
  const Made group(store(), "GROUP");
  const Made room(store(), "ROOM", &group);
  const Made other(store(), "OTHER", &group);

  const std::vector rows{result(1, chunk), result(2, chunk), result(3, chunk)};
  EXPECT_NEAR(chunks_after({room({.log = {chunk, chunk}, .results = rows})}), 5, 0.3);
  EXPECT_NEAR(chunks_after({room({.log = {chunk}, .replaces_log = true})}), 4, 0.3);
  EXPECT_NEAR(chunks_after({group({.members_erased = {1}}), other({.log = {chunk}})}), 4, 0.3);
  EXPECT_NEAR(chunks_after({room({.members_cleared = {1, 2}})}), 3, 0.3);
  EXPECT_NEAR(chunks_after({room({.action = erase}), group({.action = erase})}), 0, 0.3);
}

TEST_P(StoreContract, ResultsAreReadFromOneSnapshotWhileWritingGoesOn) {
  const Made group(store(), "GROUP");
  const Made room(store(), "ROOM", &group);
  std::vector<ResultRow> rows(6000, result(1, "first"));
  rows.push_back(result(2, "last"));
  commit_one(store(), room({.results = rows}));

  std::vector<ResultRow> read;
  store().open_reader()->read_results({group.claim.id}, [&](const ResultRow& row) {
    read.push_back(row);
    if (read.size() > 1) return;
    store().commit({group({.members_erased = {2}}), room({.results = {result(3, "later")}})});
  });
  EXPECT_TRUE(read == rows);
}

TEST_P(StoreContract, CountsTheSpaceThatRoomsTakeNow) {
  const std::string chunk(100'000, 'x');
  const std::int64_t at_first = store().bytes_used();
  const auto chunks_used = [&] {
    return static_cast<double>(store().bytes_used() - at_first) / 1e5;
  };

  const Claim claim = create(store(), "KTRBMW", {shared(chunk), seat(1, chunk)});
  commit_one(store(), {.claim = claim, .log = {chunk}, .picture = chunk});
  create(store(), "UNUSED", {shared(chunk)});
  EXPECT_NEAR(chunks_used(), 5, 0.3);

  commit_one(store(), {.claim = claim, .records = {shared(chunk), seat(1, "")}, .picture = chunk});
  reopen();
  EXPECT_NEAR(chunks_used(), 4, 0.3);
  commit_one(store(), erasure(claim));
  EXPECT_NEAR(chunks_used(), 1, 0.3);
  expire_now(store(), day(2), 10);
  EXPECT_NEAR(chunks_used(), 0, 0.3);
}

struct ModelRoom {
  Claim claim;
  std::map<int, std::string> seats;
  std::vector<std::string> log;
};

// Makes up a write to a room, and applies it to the model.
RoomWrite random_write(std::map<std::string, ModelRoom>& model, const std::string& code,
                       std::mt19937& draw) {
  RoomWrite write = model.contains(code) ? update(model[code].claim) : creation(code, {});
  write.code = RoomCode{code};
  if (model.contains(code) && draw() % 10 == 0) {
    write.action = RoomWrite::Action::erase;
    model.erase(code);
    return write;
  }
  ModelRoom& room = model[code];
  for (int number = 0; number < 3; ++number) {
    if (draw() % 2 == 0) continue;
    room.seats[number] = draw() % 4 == 0 ? "" : std::to_string(draw());
    write.records.push_back(seat(number, room.seats[number]));
  }
  for (auto entries = draw() % 3; entries > 0; --entries) {
    write.log.push_back(room.log.emplace_back(std::to_string(draw())));
  }
  return write;
}

TEST_P(StoreContract, AgreesWithAModelOverMixedBatches) {
  std::mt19937 draw(1);
  std::map<std::string, ModelRoom> model;
  for (int round = 0; round < 60; ++round) {
    Batch batch;
    for (int room = 0; room < 30; ++room) {
      if (draw() % 2 == 0) batch.push_back(random_write(model, std::to_string(room), draw));
    }
    const Receipts receipts = store().commit(batch);
    for (std::size_t at = 0; at < batch.size(); ++at) {
      ASSERT_TRUE(receipts.at(at));
      if (model.contains(batch[at].code.text())) model[batch[at].code.text()].claim = *receipts[at];
    }
  }

  reopen();
  for (const auto& [code, room] : model) {
    std::vector<Record> records;
    for (const auto& [number, text] : room.seats) {
      if (!text.empty()) records.push_back(seat(number, text));
    }
    EXPECT_EQ(records_of(store(), code), records);
    EXPECT_EQ(store().read_log(room.claim.id), room.log);
  }
  EXPECT_EQ(expire_now(store(), day(2), 100).size(), model.size());
}

}  // namespace
}  // namespace parlour
