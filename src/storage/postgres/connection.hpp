#pragma once

#include <chrono>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "storage/postgres/address.hpp"
#include "storage/postgres/values.hpp"

struct pg_conn;

namespace parlour::postgres {

// A little longer than statement_timeout, so that a server that can say why gets to.
constexpr auto answer_timeout = 6s;

// One session with the database. No call waits for more than a few seconds unless it is told to,
// and each failure is a StoreError.
class Connection {
 public:
  explicit Connection(Address address);

  // Prepares the statement on first use, and knows it by its address after that.
  Table run(const char* sql, std::span<const std::string_view> parameters);
  Table run(const char* sql, std::initializer_list<std::string_view> parameters = {}) {
    return run(sql, std::span(parameters));
  }
  // Any number of statements, with no parameters and no result.
  void execute(const std::string& sql, std::chrono::seconds patience = answer_timeout);

  // False once an answer is missing or the server has hung up. For sessions that do not LISTEN.
  bool is_usable() const;

  int socket() const;
  // The payloads of the notifications that have come. It does not wait.
  std::vector<std::string> take_notifications();

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  const std::string& prepared(const char* sql);
  Table answer_to(int was_sent, std::chrono::seconds patience = answer_timeout);
  // False if the deadline has passed in silence.
  bool exchange(Deadline deadline);
  [[noreturn]] void throw_lost() const;

  Address address_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> session_;
  std::map<const char*, std::string> statement_names_;
  bool awaits_answer_ = false;
};

}  // namespace parlour::postgres
