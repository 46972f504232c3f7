#pragma once

#include "postgres_server.hpp"
#include "world/disk.hpp"

namespace parlour {

// A test that runs on each kind of store that it is given: "Sqlite", "Postgres" or the fake "Disk".
class EachStore : public testing::TestWithParam<std::string> {
 protected:
  EachStore() { reopen(); }

  Store& store() { return *store_; }

  void reopen() {
    store_.reset();
    store_ = open(Access::serve);
  }

  // As `parlour host-link` opens it.
  std::shared_ptr<Store> visitor() { return open(Access::visit); }

 private:
  std::shared_ptr<Store> open(Access access) {
    if (GetParam() == "Disk") return disk_;
    return url_.empty() ? open_sqlite(folder_.path(), access) : open_postgres(url_, access);
  }

  TemporaryFolder folder_;
  std::string url_ = GetParam() == "Postgres" ? PostgresServer::instance().new_database() : "";
  std::shared_ptr<Disk> disk_ = std::make_shared<Disk>();
  std::shared_ptr<Store> store_;
};

inline std::string store_name(const testing::TestParamInfo<std::string>& store) {
  return store.param;
}

}  // namespace parlour
