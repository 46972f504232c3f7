#include "storage/postgres/postgres_reader.hpp"

namespace parlour::postgres {
namespace {

// A cursor keeps memory and each statement's time small, however many results there are. The
// transaction holds up no writer, so the caller may take its time over the rows.
constexpr const char* begin_sql = R"(
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL idle_in_transaction_session_timeout = '1min'
)";

const std::string declare_sql = R"(
  DECLARE found NO SCROLL CURSOR FOR
  SELECT member, at, assignment, completes::int::bigint, late::int::bigint, value
  FROM parlour.results WHERE group_id = $1 AND at >= $2 AND at < $3
)";
const std::string of_group_sql = declare_sql + "ORDER BY at, id";
const std::string of_member_sql = declare_sql + "AND member = $4 ORDER BY at, id";

constexpr const char* latest_sql = R"(
  SELECT member, at, assignment, completes::int::bigint, late::int::bigint, value
  FROM parlour.results
  WHERE group_id = $1 AND member = $2 AND at >= $3 AND starts_with(value, $4)
  ORDER BY at DESC, id DESC LIMIT $5
)";

constexpr const char* progress_sql = R"(
  SELECT assignment, member, count(*), count(*) FILTER (WHERE NOT late) FROM parlour.results
  WHERE group_id = $1 AND completes GROUP BY assignment, member ORDER BY assignment, member
)";

constexpr const char* records_sql = R"(
  SELECT kind, number, value FROM parlour.records WHERE room = $1 ORDER BY kind, number
)";

constexpr const char* log_page_sql = R"(
  SELECT id, entry FROM parlour.log WHERE room = $1 AND id > $2 ORDER BY id LIMIT 200
)";

std::vector<Record> read_records(Connection& connection, std::int64_t room) {
  const Table rows = connection.run(records_sql, {bigint(room)});
  std::vector<Record> records;
  records.reserve(static_cast<std::size_t>(rows.size()));
  for (int row = 0; row < rows.size(); ++row) records.push_back(record_at(rows, row, 0));
  return records;
}

void for_each_entry(Connection& connection, std::int64_t room,
                    const Series<std::string>::Take& take) {
  for (std::int64_t last = 0;;) {
    const Table page = connection.run(log_page_sql, {bigint(room), bigint(last)});
    if (page.empty()) return;
    for (int row = 0; row < page.size(); ++row) take(page.text(row, 1));
    last = page.integer(page.size() - 1, 0);
  }
}

ResultRow result_at(const Table& rows, int row) {
  return {.member = static_cast<int>(rows.integer(row, 0)),
          .at = rows.time(row, 1),
          .assignment = static_cast<int>(rows.integer(row, 2)),
          .completes = rows.integer(row, 3) != 0,
          .late = rows.integer(row, 4) != 0,
          .text = rows.text(row, 5)};
}

void fetch_all(Connection& connection, const std::function<void(const ResultRow&)>& take) {
  while (true) {
    const Table rows = connection.run("FETCH 1000 FROM found");
    if (rows.empty()) return;
    for (int row = 0; row < rows.size(); ++row) take(result_at(rows, row));
  }
}

}  // namespace

Record record_at(const Table& rows, int row, int column) {
  return {.kind = static_cast<RecordKind>(rows.integer(row, column)),
          .number = static_cast<int>(rows.integer(row, column + 1)),
          .text = rows.text(row, column + 2)};
}

// Hanging up ends the transaction.
void read_snapshot(const Address& address, std::int64_t room, const UseSnapshot& use) {
  Connection session{address};
  session.execute(begin_sql);
  use(read_records(session, room),
      {[&](const auto& take) { for_each_entry(session, room, take); }});
}

void PostgresReader::read_results(const ResultsQuery& query,
                                  const std::function<void(const ResultRow&)>& take) {
  const std::string group = bigint(query.group);
  const std::string from = bigint(query.from.value_or(Time::min()));
  const std::string to = bigint(query.to.value_or(Time::max()));
  Connection& session = connection();
  try {
    session.execute(begin_sql);
    query.member ? session.run(of_member_sql.c_str(), {group, from, to, bigint(*query.member)})
                 : session.run(of_group_sql.c_str(), {group, from, to});
    fetch_all(session, take);
    session.execute("COMMIT");
  } catch (...) {
    // Hanging up ends the transaction.
    connection_.reset();
    throw;
  }
}

std::vector<ResultRow> PostgresReader::read_latest(const LatestQuery& query) {
  const Table rows = connection().run(
      latest_sql, {bigint(query.group), bigint(query.member), bigint(query.from), query.text_start,
                   bigint(static_cast<std::int64_t>(query.most))});
  std::vector<ResultRow> found;
  found.reserve(static_cast<std::size_t>(rows.size()));
  for (int row = 0; row < rows.size(); ++row) found.push_back(result_at(rows, row));
  return found;
}

std::vector<Progress> PostgresReader::read_progress(std::int64_t group) {
  const Table rows = connection().run(progress_sql, {bigint(group)});
  std::vector<Progress> progress;
  for (int row = 0; row < rows.size(); ++row) {
    const auto number = [&](int column) { return static_cast<int>(rows.integer(row, column)); };
    progress.push_back({number(0), number(1), number(2), number(3)});
  }
  return progress;
}

Connection& PostgresReader::connection() {
  if (!connection_ || !connection_->is_usable()) connection_.emplace(address_);
  return *connection_;
}

}  // namespace parlour::postgres
