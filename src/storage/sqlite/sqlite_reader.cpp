#include "storage/sqlite/sqlite_reader.hpp"

#include "storage/sqlite/format.hpp"

namespace parlour::sqlite {
namespace {

ResultRow result_in(Rows& row) {
  return {.member = static_cast<int>(row.integer(0)),
          .at = row.time(1),
          .assignment = static_cast<int>(row.integer(2)),
          .completes = row.integer(3) != 0,
          .late = row.integer(4) != 0,
          .text = row.text(5)};
}

}  // namespace

void read_results(Database& database, const ResultsQuery& query,
                  const std::function<void(const ResultRow&)>& take) {
  const std::string of_member = query.member ? "member = ?2" : "?2 IS NULL";
  Statement results = database.prepare(
      "SELECT member, at, assignment, completes, late, value FROM results "
      "WHERE group_id = ?1 AND " +
      of_member + " AND at >= ?3 AND at < ?4 ORDER BY at, id");
  for (Rows row = results.rows(query.group, query.member, query.from.value_or(Time::min()),
                               query.to.value_or(Time::max()));
       row.next();) {
    take(result_in(row));
  }
}

void SqliteReader::read_results(const ResultsQuery& query,
                                const std::function<void(const ResultRow&)>& take) {
  cleaner_->give_way();
  if (query.may_recur) return sqlite::read_results(database(), query, take);
  Database uncached = open_beside_store(file_);
  sqlite::read_results(uncached, query, take);
}

std::vector<ResultRow> SqliteReader::read_latest(const LatestQuery& query) {
  Statement latest = database().prepare(R"(
    SELECT member, at, assignment, completes, late, value FROM results INDEXED BY results_by_member
    WHERE group_id = ?1 AND member = ?2 AND at >= ?3 AND substr(value, 1, length(?4)) = ?4
    ORDER BY at DESC, id DESC LIMIT ?5
  )");
  std::vector<ResultRow> found;
  const auto most = static_cast<std::int64_t>(query.most);
  for (Rows row = latest.rows(query.group, query.member, query.from, query.text_start, most);
       row.next();) {
    found.push_back(result_in(row));
  }
  return found;
}

std::vector<Progress> SqliteReader::read_progress(std::int64_t group) {
  Statement counts = database().prepare(R"(
    SELECT assignment, member, count(*), sum(NOT late) FROM results INDEXED BY results_completing
    WHERE group_id = ? AND completes GROUP BY assignment, member ORDER BY assignment, member
  )");
  std::vector<Progress> progress;
  for (Rows row = counts.rows(group); row.next();) {
    const auto number = [&](int column) { return static_cast<int>(row.integer(column)); };
    progress.push_back({number(0), number(1), number(2), number(3)});
  }
  return progress;
}

Database& SqliteReader::database() {
  if (!db_) {
    db_ = open_beside_store(file_);
    // Up to 32 MiB, so that a class's year is not read from the file again for each report.
    db_->execute("PRAGMA cache_size = -32768");
  }
  return *db_;
}

}  // namespace parlour::sqlite
