#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <mutex>
#include <random>

#include "postgres_server.hpp"

namespace parlour {
namespace {

// What one store hears of the others, from the moment that it is listening.
class Hearsay {
 public:
  explicit Hearsay(const std::string& url) : store_(open_postgres(url)) {
    store_->watch({.on_claimed =
                       [this](const RoomCode& code, Claim claim) {
                         const std::lock_guard lock(mutex_);
                         claims_.emplace_back(code, claim);
                       },
                   .on_news_missed = [this] { ++doubts_; }});
    EXPECT_TRUE(eventually([&] { return doubts_ > 0; }));
  }

  int doubts() const { return doubts_; }

  std::vector<std::pair<std::string, Claim>> wait_for(std::size_t count) {
    const auto heard = [&] {
      const std::lock_guard lock(mutex_);
      return claims_;
    };
    eventually([&] { return heard().size() >= count; });
    return heard();
  }

 private:
  std::mutex mutex_;
  std::vector<std::pair<std::string, Claim>> claims_;
  std::atomic<int> doubts_ = 0;
  std::unique_ptr<Store> store_;
};

class Frozen {
 public:
  explicit Frozen(pid_t pid) : pid_(pid) { ::kill(pid_, SIGSTOP); }
  ~Frozen() { ::kill(pid_, SIGCONT); }

 private:
  pid_t pid_;
};

class Postgres : public testing::Test {
 protected:
  PostgresServer& server = PostgresServer::instance();
  std::string url = server.new_database();
};

TEST_F(Postgres, AFormerOwnerIsLeftOutAndTheRestOfItsBatchStands) {
  const auto former = open_postgres(url);
  const auto rival = open_postgres(url);
  const Claim lost = create(*former, "LOST");
  const Claim kept = create(*former, "KEPT");
  const Claim read = create(*former, "READ");
  const Claim taken = rival->load("LOST")->claim;
  EXPECT_GT(taken.owner, lost.owner);

  RoomWrite late = update(lost, {shared("late")}, {"late"});
  late.picture = "late";
  EXPECT_THAT(former->commit({late, update(kept, {shared("moved")}), update(read)}),
              ElementsAre(std::nullopt, kept, read));
  EXPECT_THAT(former->commit({update(lost), update(kept)}), ElementsAre(std::nullopt, kept));
  EXPECT_THAT(former->commit({update(lost), erasure(read)}), ElementsAre(std::nullopt, read));
  EXPECT_FALSE(commit_one(*former, erasure(lost)));

  EXPECT_THAT(rival->peek("LOST")->records, ElementsAre(shared("new")));
  EXPECT_THAT(rival->read_log(lost.id), IsEmpty());
  EXPECT_FALSE(rival->read_picture(lost.id));
  EXPECT_THAT(rival->peek("KEPT")->records, ElementsAre(shared("moved")));
  EXPECT_EQ(commit_one(*rival, update(taken)), taken);
}

TEST_F(Postgres, ProcessesThatFightOverARoomNeverForkIt) {
  const Claim room = create(*open_postgres(url), "KTRBMW", {shared("0")});
  std::atomic<std::size_t> accepted = 0;
  const auto count_up = [&] {
    const auto store = open_postgres(url);
    for (int loads = 0; loads < 40; ++loads) {
      const StoredRoom loaded = store->load("KTRBMW").value();
      const int start = std::stoi(loaded.records.at(0).text);
      for (int count = start + 1; count <= start + 5; ++count, ++accepted) {
        const std::string text = std::to_string(count);
        if (!commit_one(*store, update(loaded.claim, {shared(text)}, {text}))) break;
      }
    }
  };
  for (auto& process :
       std::array{std::async(count_up), std::async(count_up), std::async(count_up)}) {
    process.wait();
  }

  std::vector<std::string> counting;
  while (counting.size() < accepted) counting.push_back(std::to_string(counting.size() + 1));
  EXPECT_THAT(counting, Not(IsEmpty()));
  EXPECT_EQ(open_postgres(url)->read_log(room.id), counting);
}

// Each process has a room in every group, writes to them in an order of its own, and erases the
// members and then the groups that it owns, while the others go on.
TEST_F(Postgres, ErasingRacesOtherProcessesWithoutDeadlockOrRemains) {
  constexpr int processes = 3;
  constexpr int members = 6;
  const auto store = open_postgres(url);
  std::vector<Made> groups;
  groups.reserve(12);
  for (int group = 0; group < 12; ++group) groups.emplace_back(*store, std::to_string(group));
  std::array<Batch, processes> moves;
  for (int process = 0; process < processes; ++process) {
    for (const Made& group : groups) {
      const Made room(*store, group.code.text() + "/" + std::to_string(process), &group);
      moves.at(process).push_back(room({.log = {"moved"}}));
    }
  }

  const auto play = [&](int process) {
    const auto own = open_postgres(url);
    std::mt19937 draw(process);
    for (std::size_t group = process; group < groups.size(); group += processes) {
      for (int member = 0; member <= members; ++member) {
        Batch batch = moves.at(process);
        own->commit(batch);
        for (RoomWrite& write : batch)
          write.results = {result(static_cast<int>(draw() % members), "a")};
        if (member == members) {
          EXPECT_THAT(results_of(*own, {groups[group].claim.id}), IsEmpty());
        }
        batch.push_back(groups[group](member < members ? RoomWrite{.members_erased = {member}}
                                                       : RoomWrite{.action = erase}));
        std::shuffle(batch.begin(), batch.end(), draw);
        own->commit(batch);
      }
    }
  };
  const auto start = [&](int process) { return std::async(std::launch::async, play, process); };
  for (auto& process : std::array{start(0), start(1), start(2)}) EXPECT_NO_THROW(process.get());
  EXPECT_EQ(store->bytes_used(), 0);
}

TEST_F(Postgres, AnnouncesTheRoomsThatGoWithTheirGroup) {
  Hearsay hearsay(url);
  const auto store = open_postgres(url);
  const Made group(*store, "GROUP");
  const Made room(*store, "ROOM", &group);
  commit_one(*store, group({.action = erase}));
  EXPECT_THAT(hearsay.wait_for(2), ElementsAre(testing::Key("ROOM"), testing::Key("GROUP")));
}

TEST_F(Postgres, AnnouncesLoadsAndErasuresAndNoMoves) {
  Hearsay hearsay(url);
  const auto store = open_postgres(url);
  const Claim expired = create(*store, "OLD");
  commit_one(*store, update(create(*store, "KTRBMW"), {shared("moved")}));
  store->peek("KTRBMW");
  const Claim loaded = store->load("KTRBMW")->claim;
  commit_one(*store, erasure(loaded));
  expire_now(*store, day(2), 10);

  constexpr auto unbeatable = std::numeric_limits<std::int64_t>::max();
  EXPECT_THAT(hearsay.wait_for(3),
              ElementsAre(testing::Pair("KTRBMW", loaded),
                          testing::Pair("KTRBMW", Claim{loaded.id, unbeatable}),
                          testing::Pair("OLD", Claim{expired.id, unbeatable})));
}

TEST_F(Postgres, HealsAfterARestartAndDoubtsWhatItMissed) {
  Hearsay hearsay(url);
  const auto busy = open_postgres(url);
  const auto idle = open_postgres(url);
  const Claim claim = create(*busy, "KTRBMW");

  server.stop();
  EXPECT_THAT(failure_of([&] { busy->probe(); }), HasSubstr("cannot connect"));
  server.start();

  EXPECT_EQ(commit_one(*busy, update(claim, {shared("moved")})), claim);
  EXPECT_TRUE(eventually([&] { return hearsay.doubts() > 1; }));
  const Claim taken = idle->load("KTRBMW")->claim;
  EXPECT_THAT(hearsay.wait_for(1), ElementsAre(testing::Pair("KTRBMW", taken)));
}

TEST_F(Postgres, GivesUpOnAHungDatabaseWhoseLateCommitThenCannotLand) {
  const auto store = open_postgres(url + "?application_name=hung");
  const Claim claim = create(*store, "KTRBMW");
  postgres::Connection admin = session_at(url);
  const char* find_backend = "SELECT pid::bigint FROM pg_stat_activity WHERE application_name = $1";
  const auto backend = static_cast<pid_t>(admin.run(find_backend, {"hung"}).integer(0, 0));
  {
    const Frozen hung_backend(backend);
    {
      const Frozen hung_server(server.pid());
      const Batch late{update(claim, {shared("late")}), creation("LATE")};
      EXPECT_THAT(failure_of([&] { store->commit(late); }), HasSubstr("did not answer"));
      EXPECT_THAT(failure_of([&] { store->probe(); }), HasSubstr("timeout expired"));
    }
    ASSERT_TRUE(eventually([&] { return succeeds([&] { store->load("KTRBMW"); }); }));
    EXPECT_FALSE(store->load("LATE"));
  }
  ASSERT_TRUE(eventually([&] { return ::kill(backend, 0) != 0; }));
  EXPECT_THAT(records_of(*store, "KTRBMW"), ElementsAre(shared("new")));
  EXPECT_FALSE(store->load("LATE"));
}

TEST_F(Postgres, AProcessFrozenInATransactionLosesItsLocks) {
  const auto store = open_postgres(url);
  create(*store, "KTRBMW");
  postgres::Connection frozen = session_at(url);
  frozen.execute("BEGIN; UPDATE parlour.rooms SET owner = 99");

  ASSERT_TRUE(eventually([&] { return succeeds([&] { store->load("KTRBMW"); }); }));
  EXPECT_LT(store->peek("KTRBMW")->claim.owner, 99);
}

TEST_F(Postgres, AFailedBatchLeavesNothingAndQuotesNothing) {
  const auto store = open_postgres(url);
  const Claim claim = create(*store, "KTRBMW");
  session_at(url).execute("ALTER TABLE parlour.log ADD CHECK (entry <> 'Ana')");

  const Batch batch{creation("SECOND"), update(claim, {shared("moved")}, {"Ana"})};
  EXPECT_THAT(failure_of([&] { store->commit(batch); }),
              AllOf(HasSubstr("check constraint"), Not(HasSubstr("Ana"))));
  EXPECT_FALSE(store->load("SECOND"));
  EXPECT_THAT(records_of(*store, "KTRBMW"), ElementsAre(shared("new")));
}

TEST_F(Postgres, CommitsStayDurableWhenTheServerIsToldOtherwise) {
  const auto setting = [](postgres::Connection& session, const std::string& name) {
    return session.run("SELECT current_setting($1)", {name}).text(0, 0);
  };
  postgres::Connection earlier = session_at(url);
  postgres::Connection choosy = session_at(url + "?options=-csynchronous_commit%3Dremote_apply");
  earlier.execute("ALTER SYSTEM SET synchronous_commit = off");
  // This one shows when a session has read the new configuration.
  earlier.execute("ALTER SYSTEM SET work_mem = '5MB'");
  earlier.execute("SELECT pg_reload_conf()");
  EXPECT_TRUE(eventually([&] { return setting(earlier, "work_mem") == "5MB"; }));

  postgres::Connection later = session_at(url);
  EXPECT_EQ(setting(earlier, "synchronous_commit"), "on");
  EXPECT_EQ(setting(later, "synchronous_commit"), "on");
  EXPECT_EQ(setting(choosy, "synchronous_commit"), "remote_apply");
  earlier.execute("ALTER SYSTEM RESET ALL");
  earlier.execute("SELECT pg_reload_conf()");
}

TEST_F(Postgres, ManyProcessesCanStartAtOnce) {
  std::vector<std::future<Claim>> starts;
  for (const char* code : {"A", "B", "C", "D", "E", "F"}) {
    starts.push_back(
        std::async(std::launch::async, [&, code] { return create(*open_postgres(url), code); }));
  }
  for (auto& start : starts) EXPECT_NO_THROW(start.get());
}

TEST_F(Postgres, RefusesANewerFormatAndAnEncodingThatCannotHoldEveryName) {
  open_postgres(url);
  session_at(url).execute("UPDATE parlour.format SET version = 3");
  EXPECT_THAT(failure_of([&] { open_postgres(url); }), HasSubstr("format 3, from a newer Parlour"));

  const std::string latin = server.new_database("TEMPLATE template0 ENCODING LATIN1");
  EXPECT_THAT(failure_of([&] { open_postgres(latin); }), HasSubstr("needs UTF8"));
}

TEST_F(Postgres, AWrongUrlIsNamedWithoutItsPassword) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {server.url("postgres", "hush-wrong"), "password authentication failed"},
      {server.url("nowhere"), "\"nowhere\" does not exist"},
      {server.url("hush-hush"), "does not exist"},
      {server.url("postgres", "a@hush"), "percent-encoded"},
      {server.url("postgres", "hush/hush"), "percent-encoded"},
      {server.url("postgres", "123/hush"), "percent-encoded"},
      {server.url("postgres", "hush%zz"), "percent-encoded"},
      {url + "?colour=hush", "not of the form"},
      {"postgresql://parlour:hush/parlour", "not of the form"},
      {"mysql://parlour:hush@127.0.0.1/parlour", "not of the form"},
      {"", "not of the form"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(failure_of([&] { open_postgres(mistake.first); }),
                AllOf(HasSubstr(mistake.second), Not(HasSubstr("hush"))));
  }
}

class Copy : public Postgres {
 protected:
  Copy() {
    Batch batch;
    for (int room = 0; room < 200; ++room) {
      batch.push_back(creation(std::to_string(room), {shared(std::string(3000, 'x'))}));
    }
    batch.push_back(last_room);
    const auto source = open_sqlite(folder.path(), Access::serve);
    source->commit(batch);
    source->invite("KTRBMW", "cd");
  }

  std::size_t copy() const { return copy_rooms(folder.path(), url); }

  TemporaryFolder folder;
  RoomWrite last_room{.action = RoomWrite::Action::create,
                      .code = "KTRBMW",
                      .key = "ab",
                      .opened_at = day(7),
                      .records = {shared("state"), seat(3, "Ana")},
                      .log = {"one", "two"},
                      .picture = std::string("\0png", 4)};
};

TEST_F(Copy, TakesEverythingOfEveryRoom) {
  EXPECT_EQ(copy(), 201);

  const auto store = open_postgres(url);
  const StoredRoom room = store->load("KTRBMW").value();
  EXPECT_EQ(room.records, last_room.records);
  EXPECT_EQ(store->read_log(room.claim.id), last_room.log);
  EXPECT_EQ(store->read_picture(room.claim.id), last_room.picture);
  EXPECT_EQ(store->code_for_key("ab"), "KTRBMW");
  EXPECT_TRUE(store->is_invited(room.claim.id, "cd"));
  EXPECT_EQ(expire_now(*store, day(7), 1000).size(), 200);
  EXPECT_THAT(expire_now(*store, day(8), 1000), ElementsAre(RoomCode{"KTRBMW"}));
  EXPECT_EQ(store->bytes_used(), 0);
}

TEST_F(Copy, TakesEverythingOfAGroupUnderNewIds) {
  const Record list{RecordKind::document, 3, "list"};
  std::vector<ResultRow> rows{{1, day(2), 4, true, true, "homework"}};
  for (int row = 0; row < 400; ++row) {
    rows.push_back(result(3, std::to_string(row) + std::string(1000, 'x'), day(3)));
  }
  {
    const auto source = open_sqlite(folder.path(), Access::serve);
    commit_one(*source, erasure(source->load("0")->claim));
    const Made group(*source, "GROUP");
    const Made room(*source, "ROOM", &group);
    source->commit({room({.results = rows, .members_seated = {1, 2}}),
                    group({.records = {list}, .members_erased = {2}})});
    source->add_desk_token("ef", false);
  }
  EXPECT_EQ(copy(), 202);

  const auto store = open_postgres(url);
  const StoredRoom group = store->load("GROUP").value();
  EXPECT_EQ(group.records.back(), list);
  EXPECT_TRUE(results_of(*store, {group.claim.id}) == rows);
  EXPECT_THAT(store->rooms_to_sweep(9), ElementsAre(RoomCode{"ROOM"}));
  EXPECT_THAT(store->list_hosted({}, 9), ElementsAre(testing::Field(&ListedRoom::code, "GROUP")));
  EXPECT_TRUE(store->is_desk_token("ef"));
  commit_one(*store, erasure(group.claim));
  EXPECT_FALSE(store->peek("ROOM"));
}

TEST_F(Copy, RefusesADatabaseWithRoomsAndAFolderBeingServed) {
  create(*open_postgres(url), "THEIRS");
  EXPECT_THAT(failure_of([&] { copy(); }), HasSubstr("not empty"));
  EXPECT_FALSE(open_postgres(url)->load("0"));

  const auto serving = open_sqlite(folder.path(), Access::serve);
  EXPECT_THAT(failure_of([&] { copy(); }), HasSubstr("in use"));
}

TEST_F(Copy, KeepsNothingIfTheLastRoomFails) {
  const auto store = open_postgres(url);
  session_at(url).execute("ALTER TABLE parlour.rooms ADD CHECK (code <> 'KTRBMW')");

  EXPECT_THAT(failure_of([&] { copy(); }), HasSubstr("check constraint"));
  EXPECT_FALSE(store->load("0"));
}

}  // namespace
}  // namespace parlour
