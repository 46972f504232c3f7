#include "net/routes.hpp"

#include <array>

namespace parlour::net {
namespace {

using limits::json_bytes;
using limits::upload_bytes;

constexpr auto route_table = std::to_array<Route>({
    {"POST", "/api/v1/rooms", create_room, Access::open, json_bytes, Ration::rooms,
     Password::perhaps},
    {"GET", "/api/v1/rooms/{code}", look_up_room, Access::code},
    {"DELETE", "/api/v1/rooms/{code}", delete_room, Access::token},
    {"POST", "/api/v1/rooms/{code}/names", check_name, Access::code},
    {"POST", "/api/v1/rooms/{code}/seats", take_seat, Access::code, json_bytes, Ration::seats},
    {"GET", "/api/v1/rooms/{code}/view", get_view, Access::token},
    {"POST", "/api/v1/rooms/{code}/commands", post_command, Access::token},
    {"POST", "/api/v1/rooms/{code}/queries", post_query, Access::token},
    {"GET", "/api/v1/rooms/{code}/socket", ask_for_upgrade, Access::hello},
    {"GET", "/api/v1/rooms/{code}/export.json", export_json, Access::token},
    {"GET", "/api/v1/rooms/{code}/export.csv", export_csv, Access::token},
    {"GET", "/api/v1/rooms/{code}/export.xlsx", export_xlsx, Access::token},
    {"GET", "/api/v1/rooms/{code}/background", get_background, Access::code},
    {"PUT", "/api/v1/rooms/{code}/background", put_background, Access::token, upload_bytes,
     Ration::uploads, Password::always},
    {"DELETE", "/api/v1/rooms/{code}/background", delete_background, Access::token},
    {"POST", "/api/v1/lists", post_list, Access::open, upload_bytes, Ration::uploads,
     Password::always},
    {"GET", "/api/v1/server", describe_server},
    {.method = "GET", .pattern = "/api/v1/qr.svg", .handle = draw_qr, .ration = Ration::qr_codes},
    {"GET", "/healthz", check_health},
    {"GET", "/metrics", get_metrics},
});

constexpr Route page_route{"GET", "", get_page};

// Gives the room's code, which is empty for a pattern without one.
std::optional<std::string_view> match_pattern(std::string_view pattern, const Path& path) {
  std::string_view code;
  pattern.remove_prefix(1);
  for (const std::string& segment : path) {
    const auto [wanted, rest] = cut(pattern, "/");
    if (wanted == "{code}") {
      code = segment;
    } else if (wanted != segment) {
      return std::nullopt;
    }
    pattern = rest;
  }
  return pattern.empty() ? std::optional{code} : std::nullopt;
}

}  // namespace

std::span<const Route> api_routes() { return route_table; }

FoundRoute find_route(std::string_view method, const Path& path) {
  if (method == "HEAD") method = "GET";
  for (const Route& route : route_table) {
    if (route.method != method) continue;
    if (const auto code = match_pattern(route.pattern, path)) return {&route, std::string{*code}};
  }
  const bool is_api = !path.empty() && path.front() == "api";
  return {method == "GET" && !is_api ? &page_route : nullptr};
}

}  // namespace parlour::net
