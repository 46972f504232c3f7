#include "storage/postgres/connection.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>

#include "rooms/store.hpp"

namespace parlour::postgres {
namespace {

constexpr int binary_format = 1;

// The time-outs rise in this order so that whoever waits on a frozen process outlasts it. Every
// statement looks rows up by key, so one plan made on empty tables has to suit full ones too.
constexpr const char* session_settings = R"(
  SET idle_in_transaction_session_timeout = '3s';
  SET lock_timeout = '4s';
  SET statement_timeout = '5s';
  SET default_transaction_isolation = 'read committed';
  SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off;
  SET enable_mergejoin = off;
  SET jit = off;
)";

// Every value but `off` waits for the disk. Even a good one is set for the session, because
// otherwise a reload of the server's configuration would change it.
constexpr const char* pin_synchronous_commit = R"(
  SELECT set_config('synchronous_commit',
                    coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false)
)";

PGconn* connect_to(const Address& address) {
  // The URL overrides what comes before it.
  const std::initializer_list<std::pair<const char*, const char*>> settings{
      {"connect_timeout", "3"},        {"target_session_attrs", "read-write"},
      {"application_name", "parlour"}, {"dbname", address.url().c_str()},
      {"client_encoding", "UTF8"},     {nullptr, nullptr}};
  std::vector<const char*> keywords;
  std::vector<const char*> values;
  for (const auto& [keyword, value] : settings) {
    keywords.push_back(keyword);
    values.push_back(value);
  }
  return PQconnectdbParams(keywords.data(), values.data(), /*expand_dbname=*/1);
}

}  // namespace

Connection::Connection(Address address)
    : address_(std::move(address)), session_(connect_to(address_), PQfinish) {
  PGconn* session = session_.get();
  if (PQstatus(session) != CONNECTION_OK || PQsetnonblocking(session, 1) != 0) {
    throw StoreError("cannot connect to PostgreSQL: " + address_.censor(PQerrorMessage(session)));
  }
  // By default libpq prints the server's notices.
  PQsetNoticeProcessor(session, [](void*, const char*) {}, nullptr);
  execute(std::string(session_settings) + pin_synchronous_commit);
}

Table Connection::run(const char* sql, std::span<const std::string_view> parameters) {
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const std::string_view parameter : parameters) {
    values.push_back(parameter.data());
    lengths.push_back(static_cast<int>(parameter.size()));
  }
  const std::vector formats(values.size(), binary_format);
  return answer_to(PQsendQueryPrepared(session_.get(), prepared(sql).c_str(),
                                       static_cast<int>(values.size()), values.data(),
                                       lengths.data(), formats.data(), binary_format));
}

void Connection::execute(const std::string& sql, std::chrono::seconds patience) {
  answer_to(PQsendQuery(session_.get(), sql.c_str()), patience);
}

bool Connection::is_usable() const {
  if (awaits_answer_ || PQstatus(session_.get()) != CONNECTION_OK) return false;
  // A server that speaks unasked is saying goodbye.
  pollfd unasked{.fd = socket(), .events = POLLIN};
  return ::poll(&unasked, 1, 0) == 0;
}

int Connection::socket() const { return PQsocket(session_.get()); }

std::vector<std::string> Connection::take_notifications() {
  if (PQconsumeInput(session_.get()) == 0) throw_lost();
  std::vector<std::string> payloads;
  while (PGnotify* notification = PQnotifies(session_.get())) {
    payloads.emplace_back(notification->extra);
    PQfreemem(notification);
  }
  return payloads;
}

const std::string& Connection::prepared(const char* sql) {
  if (!statement_names_.contains(sql)) {
    const std::string name = "s" + std::to_string(statement_names_.size());
    answer_to(PQsendPrepare(session_.get(), name.c_str(), sql, 0, nullptr));
    statement_names_[sql] = name;
  }
  return statement_names_[sql];
}

// Reads on past the rows, because a statement is committed only after they are sent.
Table Connection::answer_to(int was_sent, std::chrono::seconds patience) {
  awaits_answer_ = true;
  if (was_sent == 0) throw_lost();

  const Deadline deadline = std::chrono::steady_clock::now() + patience;
  Table last(nullptr);
  while (true) {
    while (PQisBusy(session_.get()) != 0) {
      if (exchange(deadline)) continue;
      throw StoreError("PostgreSQL did not answer within " + std::to_string(patience.count()) +
                       " s");
    }
    PGresult* next = PQgetResult(session_.get());
    if (next == nullptr) break;
    last = Table(next);
  }
  if (PQstatus(session_.get()) != CONNECTION_OK) throw_lost();
  awaits_answer_ = false;

  if (PQresultStatus(last.result()) != PGRES_FATAL_ERROR) return last;
  // The rest of the report may quote a row.
  const char* cause = PQresultErrorField(last.result(), PG_DIAG_MESSAGE_PRIMARY);
  if (cause == nullptr) throw_lost();
  throw StoreError("PostgreSQL: " + address_.censor(cause));
}

bool Connection::exchange(Deadline deadline) {
  const int unsent = PQflush(session_.get());
  if (unsent < 0) throw_lost();

  // It looks once more when time is up: the silence may have been this process's own.
  const Millis left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
  pollfd ready{.fd = socket(), .events = static_cast<short>(POLLIN | (unsent > 0 ? POLLOUT : 0))};
  if (::poll(&ready, 1, static_cast<int>(std::max(left, 0ms).count())) == 0) return false;
  if (PQconsumeInput(session_.get()) == 0) throw_lost();
  return true;
}

void Connection::throw_lost() const {
  const std::string report = PQerrorMessage(session_.get());
  throw StoreError("lost the connection to PostgreSQL: " +
                   address_.censor(report.substr(0, report.find('\n'))));
}

}  // namespace parlour::postgres
