#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// From the columns kind, number and value, of which `column` is the first.
Record record_at(const Table& rows, int row, int column);

void read_snapshot(const Address& address, std::int64_t room, const UseSnapshot& use);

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
