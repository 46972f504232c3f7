#include "net/http.hpp"

#include <array>
#include <boost/describe/enum_from_string.hpp>
#include <ctime>

#include "net/limits.hpp"
#include "net/messages.hpp"
#include "net/temporary_file.hpp"
#include "net/url.hpp"

namespace parlour::net {
namespace {

constexpr std::string_view data_policy = "default-src 'none'; frame-ancestors 'none'";

std::string policy_for(const Response& response) {
  if (response.media_type != media::html) return std::string{data_policy};
  std::string policy =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
      "font-src 'self'; connect-src 'self'";
  for (const std::string& origin : response.socket_origins) policy += " " + origin;
  return policy + "; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
}

int status_of(const Problem& problem) {
  Code code{};
  // Any other code is a game's own refusal.
  if (!boost::describe::enum_from_string(problem.code.c_str(), code)) return 409;
  switch (code) {
    case Code::bad_request:
    case Code::bad_options:
    case Code::bad_name:
    case Code::bad_list:
    case Code::bad_picture:
      return 400;
    case Code::bad_token:
    case Code::bad_password:
    case Code::bad_pictures:
      return 401;
    case Code::host_only:
    case Code::members_only:
    case Code::bad_origin:
    case Code::removed:
      return 403;
    case Code::no_room:
    case Code::not_found:
      return 404;
    case Code::too_large:
      return 413;
    case Code::too_fast:
      return 429;
    case Code::unavailable:
    case Code::server_full:
      return 503;
    default:
      return 409;
  }
}

std::string seconds_to_wait(const Problem& problem) {
  const bool says = problem.details && problem.details->contains("seconds");
  return says ? problem.details->at("seconds") : "1";
}

std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", std::gmtime(&now));
  return text.data();
}

}  // namespace

std::string Request::header(std::string_view name) const {
  std::string joined;
  for (const auto& [given, value] : headers) {
    if (given == name) joined += joined.empty() ? value : "," + value;
  }
  return joined;
}

std::string Request::bearer_token() const {
  const std::string authorization = header("authorization");
  const auto [scheme, token] = cut(authorization, " ");
  return std::string{ascii_lower(scheme) == "bearer" ? trim(token) : ""};
}

bool Request::accepts_gzip() const {
  const std::string offered = ascii_lower(header("accept-encoding"));
  for (std::string_view rest = offered; !rest.empty(); rest = cut(rest, ",").second) {
    const auto [coding, weight] = cut(cut(rest, ",").first, ";");
    if (trim(coding) != "gzip") continue;
    return weight.empty() || weight.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

Response failure_response(const Problem& problem) {
  Response response = json_response(Failure{problem}, status_of(problem));
  if (problem.is(Code::too_fast)) {
    response.headers.emplace_back("Retry-After", seconds_to_wait(problem));
  }
  if (problem.is(Code::bad_token)) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

std::string header_lines(const Response& response) {
  std::string lines;
  const auto add = [&](std::string_view name, std::string_view value) {
    lines.append(name).append(": ").append(value).append("\r\n");
  };
  add("Date", http_date());
  if (response.status != 204) {
    add("Content-Type", response.media_type);
    const std::uint64_t rest = response.rest ? response.rest->bytes_left() : 0;
    add("Content-Length", std::to_string(response.body.size() + rest));
  }
  add("Cache-Control", response.cache_control);
  add("Content-Security-Policy", policy_for(response));
  add("X-Content-Type-Options", "nosniff");
  add("X-Frame-Options", "DENY");
  add("Referrer-Policy", "same-origin");
  add("Cross-Origin-Resource-Policy", "same-origin");
  if (response.media_type == media::html) {
    add("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  }
  for (const auto& [name, value] : response.headers) add(name, value);
  return lines;
}

Problem too_large(std::string_view what, std::size_t limit) {
  const std::string size = limit < limits::mebibyte
                               ? std::to_string(limit / limits::kibibyte) + " KiB"
                               : std::to_string(limit / limits::mebibyte) + " MiB";
  return refuse(Code::too_large, std::string{what} + " may be at most " + size + ".");
}

Problem too_busy() {
  return refuse(Code::unavailable, "The server is busy with large transfers. Try again shortly.");
}

}  // namespace parlour::net
