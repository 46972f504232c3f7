#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json_write.hpp"
#include "base/problem.hpp"
#include "net/ip.hpp"

// Requests and responses as plain values, so that only the transport needs a socket library.
namespace parlour::net {

struct Request {
  Ip peer;
  std::string method;
  std::string target;
  // Names are in lower case.
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;

  // A header that came more than once is joined with commas.
  std::string header(std::string_view name) const;
  std::string bearer_token() const;
  bool accepts_gzip() const;
};

namespace media {
inline constexpr std::string_view json = "application/json";
inline constexpr std::string_view csv = "text/csv; charset=utf-8";
inline constexpr std::string_view xlsx =
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
inline constexpr std::string_view html = "text/html; charset=utf-8";
inline constexpr std::string_view svg = "image/svg+xml";
}  // namespace media

namespace caching {
inline constexpr std::string_view never = "no-store";
inline constexpr std::string_view ask_first = "no-cache";
inline constexpr std::string_view for_ever = "public, max-age=31536000, immutable";
inline constexpr std::string_view in_browser = "private, max-age=86400, immutable";
}  // namespace caching

class TemporaryFile;

struct Response {
  int status = 200;
  std::string_view media_type;
  std::string body;
  std::string_view cache_control = caching::never;
  // Never a user's text.
  std::vector<std::pair<std::string_view, std::string>> headers;
  // Where a page may open sockets. Safari 15 does not count them as 'self'.
  std::vector<std::string> socket_origins;
  // If there is one, the body goes on in it.
  std::shared_ptr<TemporaryFile> rest;
};

template <class T>
Response json_response(const T& value, int status = 200) {
  return {status, media::json, json::write(value)};
}

Response failure_response(const Problem& problem);

// Every line of the response's head but the first and the last.
std::string header_lines(const Response& response);

// `what` starts the sentence: "A message".
Problem too_large(std::string_view what, std::size_t limit);
Problem too_busy();

}  // namespace parlour::net
