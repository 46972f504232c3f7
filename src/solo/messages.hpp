#pragma once

#include <map>
#include <variant>

#include "base/json_read.hpp"
#include "base/json_write.hpp"

// What a page says to the rooms that run inside it, and what it gets back.
namespace parlour::solo {

using Saved = std::map<std::string, std::string>;
// A key with no text has been erased.
using Writes = std::map<std::string, std::optional<std::string>>;

// The first event, with all that was ever written.
struct Start {
  static constexpr std::string_view type = "start";
  Saved saved;
  // For tests: it fixes every deal, code and token.
  std::optional<int> seed;
};
BOOST_DESCRIBE_STRUCT(Start, (), (saved, seed))

// One of the API's requests. `path` is what follows /api/v1/.
struct Request {
  static constexpr std::string_view type = "request";
  std::string method;
  std::string path;
  std::optional<std::string> token;
  std::optional<json::Value> body;
};
BOOST_DESCRIBE_STRUCT(Request, (), (method, path, token, body))

// A message on a room's socket. The page numbers its sockets, and a hello opens one.
struct Send {
  static constexpr std::string_view type = "send";
  int socket = 0;
  std::string code;
  json::Value message;
};
BOOST_DESCRIBE_STRUCT(Send, (), (socket, code, message))

struct Close {
  static constexpr std::string_view type = "close";
  int socket = 0;
};
BOOST_DESCRIBE_STRUCT(Close, (), (socket))

// The alarm's time has come.
struct Wake {
  static constexpr std::string_view type = "wake";
};
BOOST_DESCRIBE_STRUCT(Wake, (), ())

struct Step {
  Time now;
  Time date;
  std::variant<Start, Request, Send, Close, Wake> event;
};
BOOST_DESCRIBE_STRUCT(Step, (), (now, date, event))

struct Delivery {
  int socket = 0;
  json::Raw message;
};
BOOST_DESCRIBE_STRUCT(Delivery, (), (socket, message))

// The page must save the writes before it acts on the rest.
struct Effects {
  Writes writes;
  // A request has one or the other.
  IfAny<json::Raw> answer;
  IfAny<Problem> error;
  std::vector<Delivery> deliveries;
  std::optional<Time> alarm;
};
BOOST_DESCRIBE_STRUCT(Effects, (), (writes, answer, error, deliveries, alarm))

}  // namespace parlour::solo
