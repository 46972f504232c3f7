#include <sys/resource.h>

#include <future>

#include "postgres_server.hpp"
#include "storage/sqlite/database.hpp"

namespace parlour {
namespace {

// The release stored six rooms, of which four are hosted.
class Migration : public testing::Test {
 protected:
  Migration() { restore_folder(); }

  void restore_folder() const {
    fs::remove_all(folder);
    fs::create_directories(folder);
    fs::copy(released, file);
  }

  static std::string released_database() {
    std::string url = PostgresServer::instance().new_database();
    session_at(url).execute(contents_of(PARLOUR_TESTS "/cluster/releases/1.0.sql"));
    return url;
  }

  static std::int64_t format_of(const std::string& url) {
    return session_at(url).run("SELECT version FROM parlour.format").integer(0, 0);
  }

  // Compares each room with the release's own file, which is read without any store.
  void expect_whole(Store& store) const {
    fs::copy(released, root.path() / "released.db", fs::copy_options::overwrite_existing);
    sqlite::Database before(root.path() / "released.db");
    sqlite::Statement records = before.prepare(R"(
      SELECT value FROM records, rooms
      WHERE records.id >> 24 = rooms.id AND code = ? AND typeof(value) = 'text' ORDER BY records.id
    )");
    std::int64_t entries = 0;
    for (const RoomCode& code : before.prepare("SELECT code FROM rooms").texts<RoomCode>()) {
      const StoredRoom room = store.load(code).value();
      std::vector<std::string> texts;
      texts.reserve(room.records.size());
      for (const Record& record : room.records) texts.push_back(record.text);
      EXPECT_EQ(texts, records.texts(code));
      entries += std::ssize(store.read_log(room.claim.id));
    }
    EXPECT_EQ(entries, before.prepare("SELECT count(*) FROM log").integer());
    EXPECT_EQ(store.list_hosted({}, 9).size(), 4);
  }

  // Whether a server was killed as it started, on writing past that place in any file.
  bool is_killed_at(rlim_t offset) const {
    const pid_t server = ::fork();
    if (server == 0) {
      std::signal(SIGXFSZ, [](int) { ::raise(SIGKILL); });
      const rlimit limit{offset, offset};
      ::setrlimit(RLIMIT_FSIZE, &limit);
      ::_exit(succeeds([&] { open_sqlite(folder, Access::serve); }) ? 0 : 1);
    }
    int status = 0;
    ::waitpid(server, &status, 0);
    EXPECT_TRUE(status == 0 || WIFSIGNALED(status));
    return WIFSIGNALED(status);
  }

  fs::path released = PARLOUR_TESTS "/program/releases/1.0/parlour.db";
  TemporaryFolder root;
  fs::path folder = root.path() / "data";
  fs::path file = folder / "parlour.db";
};

TEST_F(Migration, OnSqliteOneThatIsKilledAnywhereFinishesAtTheNextStart) {
  int killed_in_wal = 0;
  for (rlim_t offset = 1000; is_killed_at(offset); offset += 9000) {
    std::error_code missing;
    if (fs::file_size(folder / "parlour.db-wal", missing) == offset) ++killed_in_wal;
    expect_whole(*open_sqlite(folder, Access::serve));
    EXPECT_EQ(sqlite::Database(file).prepare("PRAGMA integrity_check").text(), "ok");
    restore_folder();
  }
  EXPECT_GT(killed_in_wal, 1);
  expect_whole(*open_sqlite(folder, Access::serve));
}

TEST_F(Migration, ABackupOrACopyOrAVisitLeavesAnOlderFolderAsItWas) {
  const std::string url = PostgresServer::instance().new_database();
  const TemporaryFolder elsewhere;
  back_up(folder, elsewhere.path() / "parlour.db");
  EXPECT_EQ(copy_rooms(folder, url), 6);
  EXPECT_THAT(failure_of([&] { open_sqlite(folder, Access::visit); }), HasSubstr("serve it once"));

  EXPECT_TRUE(contents_of(file) == contents_of(released));
  EXPECT_EQ(sqlite::Database(elsewhere.path() / "parlour.db").pragma("user_version"), 1);
  expect_whole(*open_sqlite(elsewhere.path(), Access::serve));
  expect_whole(*open_postgres(url));
}

TEST_F(Migration, OnPostgresSeveralServersCanStartAtOnceAndSpaceIsStillCounted) {
  const std::string url = released_database();
  const auto start = [&] {
    return std::async(std::launch::async, [&] { return open_postgres(url); });
  };
  for (auto& server : std::array{start(), start(), start()}) expect_whole(*server.get());

  const auto store = open_postgres(url);
  EXPECT_EQ(expire_now(*store, Time::max(), 9).size(), 6);
  EXPECT_EQ(store->bytes_used(), 0);
}

TEST_F(Migration, OnPostgresItWaitsForAServerAndForTheOlderOnesToStop) {
  const std::string url = released_database();
  EXPECT_THAT(failure_of([&] { open_postgres(url, Access::visit); }), HasSubstr("serve it once"));
  EXPECT_THAT(failure_of([&] { copy_rooms(folder, url); }), HasSubstr("older format"));
  {
    // As the release does on connecting.
    postgres::Connection older = session_at(url);
    older.execute("SELECT parlour.add_usage(0)");
    EXPECT_THAT(failure_of([&] { open_postgres(url); }), HasSubstr("stop every server first"));
  }
  EXPECT_EQ(format_of(url), 1);
  expect_whole(*open_postgres(url));
}

}  // namespace
}  // namespace parlour
