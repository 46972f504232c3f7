#pragma once

#include <netinet/in.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "fixtures.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour {

inline int free_port() {
  const int listener = ::socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  EXPECT_EQ(::bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
  ::getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size);
  ::close(listener);
  return ntohs(address.sin_port);
}

inline postgres::Connection session_at(const std::string& url) {
  return postgres::Connection(postgres::Address(url));
}

// One server for all the tests, which each take a database of their own.
class PostgresServer {
 public:
  static PostgresServer& instance() {
    static PostgresServer server;
    return server;
  }

  ~PostgresServer() { stop(); }

  std::string url(const std::string& database, const std::string& password = "hush-hush") const {
    return "postgresql://parlour:" + password + "@127.0.0.1:" + port_ + "/" + database;
  }

  std::string new_database(const std::string& options = "") {
    const std::string name = "test" + std::to_string(++databases_);
    session_at(url("postgres")).execute("CREATE DATABASE " + name + " " + options);
    return url(name);
  }

  void start() {
    const std::array<const char*, 5> arguments{PARLOUR_TESTS "/storage/run-postgres",
                                               folder_.path().c_str(), port_.c_str(),
                                               "--fsync=off"};
    ::posix_spawn(&pid_, arguments[0], nullptr, nullptr, const_cast<char**>(arguments.data()),
                  environ);
    if (pid_ == 0 || !eventually([&] { return succeeds([&] { session_at(url("postgres")); }); })) {
      throw std::runtime_error("PostgreSQL did not start: " + contents_of(folder_.path() / "log"));
    }
  }

  void stop() {
    if (pid_ == 0) return;
    ::kill(pid_, SIGINT);
    ::waitpid(std::exchange(pid_, 0), nullptr, 0);
  }

  pid_t pid() const { return pid_; }

 private:
  PostgresServer() { start(); }

  TemporaryFolder folder_;
  std::string port_ = std::to_string(free_port());
  pid_t pid_ = 0;
  int databases_ = 0;
};

}  // namespace parlour
