#pragma once

#include "rooms/results.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

class PostgresReader final : public ResultsReader {
 public:
  explicit PostgresReader(Address address) : address_(std::move(address)) {}

  void read_results(const ResultsQuery& query,
                    const std::function<void(const ResultRow&)>& take) override;
  std::vector<ResultRow> read_latest(const LatestQuery& query) override;
  std::vector<Progress> read_progress(std::int64_t group) override;

 private:
  Connection& connection();

  Address address_;
  std::optional<Connection> connection_;
};

}  // namespace parlour::postgres
