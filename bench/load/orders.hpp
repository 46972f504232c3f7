#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The load generator knows no server. Its orders spell out what to send and what to look for.
// `runner/load.ts` writes them.
namespace parlour::bench {

// Text as it is, or hex where the dialect is binary.
using Bytes = std::string;

// One step of sitting down: wait for a message that holds `await`, then send `send`.
struct Step {
  std::optional<Bytes> await;
  std::optional<Bytes> send;
};
BOOST_DESCRIBE_STRUCT(Step, (), (await, send))

struct Arrival {
  std::string path;
  std::vector<Step> steps;
};
BOOST_DESCRIBE_STRUCT(Arrival, (), (path, steps))

struct Move {
  // Which of the table's players makes it.
  std::size_t by = 0;
  // "{n}" becomes the count of the table's moves, from 1.
  Bytes send;
  // The move is over when every player has had a message that holds one of `seen`, and the mover
  // one that holds `reply`.
  std::vector<Bytes> seen;
  std::optional<Bytes> reply;
};
BOOST_DESCRIBE_STRUCT(Move, (), (by, send, seen, reply))

struct TablePlan {
  std::vector<Arrival> players;
  // Made in turn, over and over. A table with none only listens.
  std::vector<Move> moves;
};
BOOST_DESCRIBE_STRUCT(TablePlan, (), (players, moves))

// A server's own ping, where it does not use the WebSocket's.
struct Heartbeat {
  Bytes ping;
  Bytes pong;
};
BOOST_DESCRIBE_STRUCT(Heartbeat, (), (ping, pong))

struct Dialect {
  bool binary = false;
  std::optional<Heartbeat> heartbeat;
};
BOOST_DESCRIBE_STRUCT(Dialect, (), (binary, heartbeat))

struct Sit {
  static constexpr std::string_view type = "sit";
  int port = 0;
  Dialect dialect;
  std::vector<TablePlan> tables;
};
BOOST_DESCRIBE_STRUCT(Sit, (), (port, dialect, tables))

// New moves for each table, for a game in which no move can be repeated. Each is made once.
struct Script {
  static constexpr std::string_view type = "script";
  std::vector<std::vector<Move>> tables;
};
BOOST_DESCRIBE_STRUCT(Script, (), (tables))

// It ends early if the tables run out of moves.
struct Play {
  static constexpr std::string_view type = "play";
  double seconds = 0;
  // Moves a second over all tables. Without it, each table moves again as soon as it can.
  std::optional<double> rate;
};
BOOST_DESCRIBE_STRUCT(Play, (), (seconds, rate))

using Order = std::variant<Sit, Script, Play>;

// The answer to an order. Messages and bytes are those received, less pings and frame headers.
struct Tally {
  std::size_t moves = 0;
  double seconds = 0;
  double p50_ms = 0;
  double p99_ms = 0;
  std::size_t messages = 0;
  std::size_t bytes = 0;
  std::size_t reply_bytes = 0;
  // Received by the others at the mover's table.
  std::size_t onlooker_bytes = 0;
};
BOOST_DESCRIBE_STRUCT(Tally, (),
                      (moves, seconds, p50_ms, p99_ms, messages, bytes, reply_bytes,
                       onlooker_bytes))

}  // namespace parlour::bench
