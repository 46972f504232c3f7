#pragma once

#include "rooms/results.hpp"
#include "storage/sqlite/database.hpp"
#include "storage/sqlite/wal_cleaner.hpp"

namespace parlour::sqlite {

void read_results(Database& database, const ResultsQuery& query,
                  const std::function<void(const ResultRow&)>& take);

class SqliteReader final : public ResultsReader {
 public:
  SqliteReader(std::filesystem::path file, std::shared_ptr<WalCleaner> cleaner)
      : file_(std::move(file)), cleaner_(std::move(cleaner)) {}

  void read_results(const ResultsQuery& query,
                    const std::function<void(const ResultRow&)>& take) override;
  std::vector<ResultRow> read_latest(const LatestQuery& query) override;
  std::vector<Progress> read_progress(std::int64_t group) override;

 private:
  Database& database();

  std::filesystem::path file_;
  std::shared_ptr<WalCleaner> cleaner_;
  std::optional<Database> db_;
};

}  // namespace parlour::sqlite
