#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <map>
#include <random>
#include <set>

#include "fixtures.hpp"
#include "storage/sqlite/database.hpp"
#include "storage/sqlite/format.hpp"
#include "storage/sqlite/scrubbing_vfs.hpp"

namespace parlour {
namespace {

// While this lasts no file can grow past the given size.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{.rlim_cur = bytes, .rlim_max = before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

std::map<std::string, std::string> files_in(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    // That one is shared memory, and reading it here would drop SQLite's locks on it.
    if (file.filename() != "parlour.db-shm") files[file.filename()] = contents_of(file);
  }
  return files;
}

std::string integrity_of(const fs::path& file) {
  return sqlite::Database(file).prepare("PRAGMA integrity_check").text().value();
}

class Sqlite : public testing::Test {
 protected:
  std::unique_ptr<Store> serve() const { return open_sqlite(folder, Access::serve); }

  void fill(int rooms) const {
    Batch batch;
    for (int room = 0; room < rooms; ++room) {
      batch.push_back(creation(std::to_string(room), {shared(std::string(3000, 'x'))}));
    }
    serve()->commit(batch);
  }

  // Leaves the files as a server killed just after a move would.
  void crash() const {
    const fs::path aside = root.path() / "aside";
    {
      const auto store = serve();
      create(*store, "LATEST");
      fs::copy(folder, aside);
    }
    fs::remove_all(folder);
    fs::rename(aside, folder);
  }

  // Leaves a backup that has the first room and not the second.
  std::unique_ptr<Store> serve_past_a_backup() const {
    auto store = serve();
    create(*store, "BEFORE");
    back_up(folder, backup);
    create(*store, "AFTER");
    return store;
  }

  void expect_the_backup_served() const {
    const auto store = serve();
    EXPECT_TRUE(store->load("BEFORE"));
    EXPECT_FALSE(store->load("AFTER"));
  }

  void overwrite(std::int64_t offset, const std::string& bytes) const {
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(offset) << bytes;
  }

  void expect_refused_untouched(const std::string& cause) const {
    const auto before = files_in(folder);
    EXPECT_THAT(failure_of([&] { serve(); }), AllOf(HasSubstr(cause), HasSubstr(folder.string())));
    EXPECT_TRUE(files_in(folder) == before);
  }

  // The numbers N of all the "<secret N>" in the folder's files.
  std::set<int> secrets_on_disk() const {
    std::set<int> found;
    for (const auto& [name, bytes] : files_in(folder)) {
      for (auto at = bytes.find("<secret "); at != std::string::npos;
           at = bytes.find("<secret ", at + 1)) {
        std::istringstream rest(bytes.substr(at + 8, 8));
        if (int number = 0; rest >> number && rest.get() == '>') found.insert(number);
      }
    }
    return found;
  }

  TemporaryFolder root;
  fs::path folder = root.path() / "share" / "parlour";
  fs::path file = folder / "parlour.db";
  fs::path wal = folder / "parlour.db-wal";
  fs::path backup = root.path() / "backup.db";
};

TEST_F(Sqlite, CreatesAPrivateFolderWithOneFileInWalMode) {
  serve();
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  EXPECT_EQ(sqlite::Database(file).prepare("PRAGMA journal_mode").text(), "wal");
}

TEST_F(Sqlite, AVisitCreatesNothing) {
  EXPECT_THAT(failure_of([&] { open_sqlite(folder, Access::visit); }), HasSubstr("no database"));
  EXPECT_THAT(failure_of([&] { back_up(folder, backup); }), HasSubstr("no database"));
  EXPECT_TRUE(fs::is_empty(root.path()));
}

TEST_F(Sqlite, RefusesASecondServerUntilTheFirstHasGone) {
  auto first = serve();
  expect_refused_untouched("another Parlour server");
  first.reset();
  EXPECT_NO_THROW(serve());
}

TEST_F(Sqlite, RefusesAFolderThatItCannotWrite) {
  fs::create_directories(folder);
  fs::permissions(root.path(), static_cast<fs::perms>(0755));
  fs::permissions(folder, static_cast<fs::perms>(0555));
  const auto serve_as_a_user = [&] {
    constexpr uid_t nobody = 65534;
    if (::getuid() == 0 && ::setuid(nobody) != 0) ::_exit(1);
    std::fputs(failure_of([&] { serve(); }).c_str(), stderr);
    ::_exit(0);
  };
  EXPECT_EXIT(serve_as_a_user(), testing::ExitedWithCode(0), "cannot .*: Permission denied");
}

TEST_F(Sqlite, RefusesAFileInPlaceOfTheFolder) {
  std::ofstream(backup) << "notes";
  EXPECT_THAT(failure_of([&] { open_sqlite(backup, Access::serve); }),
              HasSubstr("Not a directory"));
}

TEST_F(Sqlite, RefusesANewerFormatEvenIfOnlyTheWalSaysSo) {
  serve();
  {
    sqlite::Database newer(file);
    newer.checkpoint_on_close(false);
    newer.execute("PRAGMA user_version = 3");
  }
  expect_refused_untouched("format 3, from a newer Parlour");
}

TEST_F(Sqlite, RefusesSomeoneElsesFile) {
  fs::create_directories(folder);
  std::ofstream{file}.flush();
  sqlite::Database(file).execute("CREATE TABLE recipes (name); PRAGMA user_version = 1");
  expect_refused_untouched("not a Parlour database");

  std::ofstream(file) << "Dear diary";
  expect_refused_untouched("damaged");
}

TEST_F(Sqlite, RefusesAFileCutShortWithOrWithoutAWal) {
  for (const bool has_wal : {false, true}) {
    fs::remove_all(folder);
    fill(2000);
    if (has_wal) crash();
    const auto size = fs::file_size(file);
    for (const std::uintmax_t left : {size - (has_wal ? 100'000 : 1), size / 2, 50UL, 0UL}) {
      fs::resize_file(file, left);
      expect_refused_untouched("damaged");
    }
  }
  fs::remove(file);
  expect_refused_untouched("its WAL is there");
}

TEST_F(Sqlite, RefusesADamagedSchemaOrTreeAtAnySize) {
  for (const int rooms : {20, 2000}) {
    for (const std::int64_t offset : {100, 4096}) {
      fs::remove_all(folder);
      fill(rooms);
      overwrite(offset, std::string(3000, '\xff'));
      expect_refused_untouched("damaged");
    }
  }
}

TEST_F(Sqlite, RecoversWhatWasOnlyInTheWal) {
  crash();
  ASSERT_GT(fs::file_size(wal), 0);
  EXPECT_TRUE(serve()->load("LATEST"));
}

TEST_F(Sqlite, NothingIsSavedOrLoadedOnceOneOfItsFilesIsDeleted) {
  for (const fs::path& lost : {folder, file, wal, folder / "parlour.db-shm"}) {
    fs::remove_all(folder);
    const auto store = serve();
    const Claim claim = create(*store, "KTRBMW");
    fs::remove_all(lost);
    const auto names_it = AllOf(HasSubstr(lost.string()), HasSubstr("was deleted"));
    EXPECT_THAT(failure_of([&] { store->probe(); }), names_it);
    EXPECT_THAT(failure_of([&] { commit_one(*store, update(claim, {shared("moved")})); }),
                names_it);
    EXPECT_THAT(failure_of([&] { store->load("KTRBMW"); }), names_it);
  }
}

TEST_F(Sqlite, AFolderThatIsMovedBackWorksAgain) {
  const auto store = serve();
  create(*store, "KTRBMW");
  fs::rename(folder, root.path() / "aside");
  EXPECT_THAT(failure_of([&] { store->probe(); }), HasSubstr("moved"));
  fs::rename(root.path() / "aside", folder);
  store->probe();
  EXPECT_TRUE(store->load("KTRBMW"));
}

TEST_F(Sqlite, ABackupMovedInUnderAnIdleServerAndTheFileThatItReplacedBothStayWhole) {
  auto store = serve_past_a_backup();
  fs::rename(file, root.path() / "parlour.db");
  fs::rename(backup, file);
  store.reset();
  expect_the_backup_served();
  EXPECT_TRUE(open_sqlite(root.path(), Access::serve)->load("AFTER"));
}

TEST_F(Sqlite, ABackupCopiedOverTheLiveFileNeverGetsItsWal) {
  auto store = serve_past_a_backup();
  fs::copy(backup, file, fs::copy_options::overwrite_existing);
  EXPECT_THAT(failure_of([&] { store->probe(); }), HasSubstr("replaced"));
  store.reset();
  EXPECT_TRUE(contents_of(file) == contents_of(backup));

  expect_refused_untouched("parlour.db-wal belongs to the database that");
  fs::remove(wal);
  expect_the_backup_served();
}

TEST_F(Sqlite, WhatWasRolledBackNeverLandsOnAnotherWritersCommit) {
  const auto store = serve();
  sqlite::Database first = sqlite::open_database(file);
  sqlite::Database second = sqlite::open_database(file);
  first.execute("CREATE TABLE notes (text); PRAGMA cache_size = 10");
  // With nothing in the WAL to read back, rolling back does not touch it.
  ASSERT_TRUE(first.empty_wal());

  first.execute("BEGIN; INSERT INTO notes VALUES (randomblob(100000))");
  first.roll_back();
  second.execute("INSERT INTO notes VALUES (printf('%.200000c', 'x'))");

  EXPECT_EQ(first.prepare("SELECT text FROM notes").text(), std::string(200'000, 'x'));
  EXPECT_EQ(first.prepare("PRAGMA integrity_check").text(), "ok");
}

TEST_F(Sqlite, AFullDiskFailsMovesAndProbesUntilThereIsRoom) {
  const auto store = serve();
  const Claim claim = create(*store, "KTRBMW");
  std::vector<std::string> saved;
  const auto move = [&] {
    const std::string entry = std::to_string(saved.size());
    commit_one(*store, update(claim, {shared(entry + std::string(1000, 'x'))}, {entry}));
    saved.push_back(entry);
  };
  {
    const FullDisk full(fs::file_size(wal) + 100'000);
    while (saved.size() < 100 && succeeds(move)) continue;
    EXPECT_THAT(failure_of(move), HasSubstr("disk"));
    EXPECT_THAT(failure_of([&] { store->probe(); }), HasSubstr("disk"));
    EXPECT_EQ(store->read_log(claim.id), saved);
  }
  store->probe();
  move();
  EXPECT_EQ(store->read_log(claim.id), saved);
}

std::string secrets(int room, std::size_t count) {
  std::string text;
  while (count-- > 0) text += "<secret " + std::to_string(room) + ">";
  return text;
}

// Records grow and shrink, so that rows keep moving between pages and in and out of overflow.
void churn(Store& store, const std::map<int, Claim>& rooms, std::mt19937& draw) {
  for (int round = 0; round < 8; ++round) {
    Batch batch;
    for (const auto& [room, claim] : rooms) {
      const std::size_t size = draw() % 20 == 0 ? draw() % 900 : draw() % 60;
      batch.push_back(update(claim, {seat(static_cast<int>(draw() % 6), secrets(room, size))},
                             {secrets(room, 2)}));
      if (draw() % 30 == 0) batch.back().picture = secrets(room, draw() % 2000);
    }
    store.commit(batch);
  }
}

// An administrator may have changed the size of the file's pages.
class PageSize : public Sqlite, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Sqlite, PageSize, testing::Values(512, 4096, 65536));

TEST_P(PageSize, DeletedAndExpiredRoomsLeaveNoByteBehind) {
  serve();
  sqlite::Database(file).execute("PRAGMA journal_mode = DELETE; PRAGMA page_size = " +
                                 std::to_string(GetParam()) + "; VACUUM");
  const auto store = serve();
  std::mt19937 draw(1);
  std::map<int, Claim> rooms;
  for (int room = 0; room < 120; ++room) rooms[room] = create(*store, std::to_string(room));

  for (int wave = 0; wave < 6; ++wave) {
    churn(*store, rooms, draw);
    Batch batch;
    std::set<int> staying;
    for (const auto& [room, claim] : std::map(rooms)) {
      if (room % 7 != wave) {
        staying.insert(room);
        batch.push_back({.claim = claim, .opened_at = day(wave + 2)});
        continue;
      }
      if (wave % 2 == 0) batch.push_back(erasure(claim));
      rooms.erase(room);
    }
    store->commit(batch);
    expire_now(*store, day(wave + 2), 100);
    EXPECT_EQ(secrets_on_disk(), staying);
    churn(*store, rooms, draw);
    EXPECT_EQ(secrets_on_disk(), staying) << "nothing comes back from memory";
  }
  EXPECT_EQ(integrity_of(file), "ok");
}

class AutoVacuum : public Sqlite, public testing::WithParamInterface<std::string> {
 protected:
  void turn_on() const {
    sqlite::open_database(file).execute("PRAGMA auto_vacuum = " + GetParam() + "; VACUUM");
  }
};
INSTANTIATE_TEST_SUITE_P(Sqlite, AutoVacuum, testing::Values("INCREMENTAL", "FULL"));

TEST_P(AutoVacuum, IsTurnedOffAtTheNextStartOrRefusedByName) {
  fill(100);
  turn_on();
  {
    const FullDisk full(100'000);
    const std::string before = contents_of(file);
    EXPECT_THAT(failure_of([&] { serve(); }), HasSubstr("cannot turn auto_vacuum off"));
    EXPECT_TRUE(contents_of(file) == before);
  }
  EXPECT_THAT(records_of(*serve(), "99"), ElementsAre(shared(std::string(3000, 'x'))));
  EXPECT_EQ(sqlite::Database(file).pragma("auto_vacuum"), 0);
  EXPECT_EQ(integrity_of(file), "ok");
}

TEST_P(AutoVacuum, TurnedOnUnderTheServerHarmsNeitherTheFileNorABackup) {
  auto store = serve();
  turn_on();
  Batch rooms;
  for (int room = 0; room < 1000; ++room) {
    rooms.push_back(creation(std::to_string(room), {shared(std::string(3000, 'x'))}));
    rooms.back().picture = std::string(room % 5 * 3000, 'x');
  }
  const Receipts claims = store->commit(rooms);
  Batch leaving;
  for (int room = 0; room < 300; ++room) leaving.push_back(erasure(*claims.at(room + 100)));
  store->commit(leaving);
  back_up(folder, backup);
  store.reset();
  EXPECT_EQ(integrity_of(file), "ok");
  EXPECT_EQ(integrity_of(backup), "ok");
}

TEST_F(Sqlite, RefusesMorePagesThanTheScrubberCanTellApart) {
  serve();
  constexpr std::int64_t page_count_offset = 28;
  overwrite(page_count_offset, std::string("\2\0\0\0", 4));
  // The file is sparse, so it takes no space.
  fs::resize_file(file, (std::uintmax_t{sqlite::most_pages} + 1) * 4096);
  const auto written_at = fs::last_write_time(file);
  EXPECT_THAT(failure_of([&] { serve(); }), HasSubstr("more than 33554431 pages"));
  EXPECT_TRUE(fs::last_write_time(file) == written_at);
}

TEST_F(Sqlite, ARoomErasedUnderAReaderGoesOnceTheReaderHas) {
  const auto store = serve();
  const Claim claim = create(*store, "KTRBMW", {shared(secrets(1, 1))});
  sqlite::Database reader(file);
  reader.execute("BEGIN; SELECT * FROM rooms");

  commit_one(*store, erasure(claim));
  EXPECT_THAT(secrets_on_disk(), ElementsAre(1));
  reader.execute("COMMIT");
  EXPECT_TRUE(eventually([&] { return secrets_on_disk().empty(); })) << "with no further commit";
}

TEST_F(Sqlite, WhatIsErasedOfAGroupLeavesNoByteBehind) {
  const auto store = serve();
  const Made group(*store, "GROUP");
  const Made room(*store, "ROOM", &group);
  RoomWrite played{.records = {seat(2, secrets(2, 900))}, .log = {secrets(3, 900)}};
  for (int row = 0; row < 300; ++row) {
    const int member = row % 2 == 0 ? 1 : 5;
    played.results.push_back(result(member, secrets(member, row % 40)));
  }
  store->commit({room(played), group({.records = {{RecordKind::document, 0, secrets(4, 900)}}})});

  const auto secrets_after = [&](const RoomWrite& write) {
    commit_one(*store, write);
    return secrets_on_disk();
  };
  EXPECT_THAT(secrets_after(group({.members_erased = {1}})), ElementsAre(2, 3, 4, 5));
  EXPECT_THAT(secrets_after(room({.records = {seat(2, "{}")}, .members_cleared = {1}})),
              ElementsAre(3, 4, 5));
  EXPECT_THAT(secrets_after(room({.replaces_log = true})), ElementsAre(4, 5));
  EXPECT_THAT(secrets_after(group({.records = {{RecordKind::document, 0, ""}}})), ElementsAre(5));
  EXPECT_THAT(secrets_after(group({.action = erase})), IsEmpty());
}

TEST_F(Sqlite, AMemberErasedDuringAReportGoesOnceTheReportEnds) {
  const auto store = serve();
  const Made group(*store, "GROUP");
  const Made room(*store, "ROOM", &group);
  commit_one(*store, room({.results = {result(1, secrets(1, 1))}}));

  const auto reader = store->open_reader();
  reader->read_results({group.claim.id}, [&](const ResultRow&) {
    commit_one(*store, group({.members_erased = {1}}));
    EXPECT_THAT(secrets_on_disk(), ElementsAre(1));
  });
  EXPECT_TRUE(eventually([&] { return secrets_on_disk().empty(); }));
}

TEST_F(Sqlite, ABackupMadeDuringPlayIsOfOneMomentAndCanBeServed) {
  fill(300);
  const auto store = serve();
  const Claim first = store->load("0")->claim;
  const Claim last = store->load("299")->claim;
  std::atomic<int> moves = 0;
  std::jthread player([&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); ++moves) {
      const Record state = shared(std::to_string(moves + 1));
      store->commit({update(first, {state}, {"moved"}), update(last, {state})});
    }
  });
  ASSERT_TRUE(eventually([&] { return moves > 0; }));
  const int answered = moves;
  std::ofstream(backup) << "last night's";
  back_up(folder, backup);

  const TemporaryFolder elsewhere;
  fs::copy(backup, elsewhere.path() / "parlour.db");
  const auto restored = open_sqlite(elsewhere.path(), Access::serve);
  const std::size_t logged = restored->read_log(first.id).size();
  EXPECT_GE(logged, answered);
  EXPECT_THAT(records_of(*restored, "0"), ElementsAre(shared(std::to_string(logged))));
  EXPECT_THAT(records_of(*restored, "299"), ElementsAre(shared(std::to_string(logged))));
  EXPECT_EQ(fs::status(backup).permissions(), fs::status(file).permissions());
}

TEST_F(Sqlite, ABackupCarriesGroups) {
  const auto store = serve();
  const Made group(*store, "GROUP");
  const Made room(*store, "ROOM", &group);
  const Record list{RecordKind::document, 0, "list"};
  store->commit({room({.results = {result(1, "a")}, .members_seated = {2}}),
                 group({.records = {list}, .members_erased = {2}})});
  store->add_desk_token("ab", false);

  const TemporaryFolder elsewhere;
  back_up(folder, elsewhere.path() / "parlour.db");
  const auto restored = open_sqlite(elsewhere.path(), Access::serve);
  EXPECT_EQ(records_of(*restored, "GROUP").back(), list);
  EXPECT_THAT(results_of(*restored, {group.claim.id}), ElementsAre(result(1, "a")));
  EXPECT_THAT(restored->rooms_to_sweep(9), ElementsAre(room.code));
  EXPECT_TRUE(restored->is_desk_token("ab"));
}

TEST_F(Sqlite, ABackupNeverReplacesALiveDatabase) {
  const auto store = serve();
  const fs::path other = root.path() / "other";
  const auto other_store = open_sqlite(other, Access::serve);
  create(*other_store, "KTRBMW");
  fs::create_directory_symlink(folder, root.path() / "link");

  for (const fs::path& live : {file, wal, root.path() / "link" / "." / "parlour.db"}) {
    EXPECT_THAT(failure_of([&] { back_up(folder, live); }), HasSubstr("the live database"));
  }
  EXPECT_THAT(failure_of([&] { back_up(folder, other / "parlour.db"); }), HasSubstr("in use"));
  EXPECT_THAT(failure_of([&] { back_up(folder, other); }), HasSubstr("not a file"));
  EXPECT_THAT(failure_of([&] { back_up(folder, other / "no" / "b.db"); }), HasSubstr("No such"));
}

TEST_F(Sqlite, AFailedBackupLeavesTheLastOneAndNothingElse) {
  fill(100);
  const TemporaryFolder backups;
  std::ofstream(backups.path() / "b.db") << "last night's";

  const FullDisk full(100'000);
  EXPECT_THAT(failure_of([&] { back_up(folder, backups.path() / "b.db"); }), HasSubstr("disk"));
  EXPECT_THAT(files_in(backups.path()), ElementsAre(testing::Pair("b.db", "last night's")));
}

}  // namespace
}  // namespace parlour
