#include "storage/postgres/link.hpp"

#include "rooms/store.hpp"

namespace parlour::postgres {
namespace {

// A statement that we gave up on may still be on its way. Once its backend has gone, it has
// either happened or never will.
constexpr const char* end_backend_sql = R"(
  SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity
  WHERE concat_ws(' ', pid, backend_start) = $1
)";

constexpr const char* name_backend_sql = R"(
  SELECT concat_ws(' ', pid, backend_start) FROM pg_stat_activity WHERE pid = pg_backend_pid()
)";

// Keeps parlour.usage at about one row for each process.
constexpr const char* inherit_usage_sql = R"(
  WITH left_behind AS (
    DELETE FROM parlour.usage WHERE backend NOT IN (SELECT pid FROM pg_stat_activity)
    RETURNING bytes
  )
  SELECT parlour.add_usage(sum(bytes)) FROM left_behind
)";

}  // namespace

Link::Link(Address address, IfOlder if_older) : address_(std::move(address)), if_older_(if_older) {
  reconnect();
}

Connection& Link::connection() {
  if (connection_ && connection_->is_usable()) return *connection_;

  const auto started = std::chrono::steady_clock::now();
  if (started < resting_until_) throw StoreError(last_failure_);
  try {
    reconnect();
  } catch (const StoreError& error) {
    // The calls that queued up behind a slow failure share it, rather than each waiting as long.
    const auto failed = std::chrono::steady_clock::now();
    if (failed - started > 1s) resting_until_ = failed + 250ms;
    last_failure_ = error.what();
    throw;
  }
  return *connection_;
}

void Link::reconnect() {
  connection_.reset();
  Connection fresh(address_);
  if (!backend_.empty()) fresh.run(end_backend_sql, {backend_});
  backend_ = fresh.run(name_backend_sql).text(0, 0);
  bring_up_to_date(fresh, if_older_);
  fresh.run(inherit_usage_sql);
  connection_ = std::move(fresh);
}

}  // namespace parlour::postgres
