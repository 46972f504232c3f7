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
    {"POST", "/api/v1/rooms/{code}/seats", take_seat, Access::code, json_bytes},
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
    {"POST", "/api/v1/rooms/{code}/door", post_door_token, Access::token},
    {"POST", "/api/v1/rooms/{code}/host-link", post_hosts_link, Access::token},
    {"POST", "/api/v1/rooms/{code}/cards", post_cards, Access::token},
    {"POST", "/api/v1/rooms/{code}/members", post_members, Access::token, json_bytes},
    {"DELETE", "/api/v1/rooms/{code}/seats/{id}", delete_member, Access::token},
    {"PUT", "/api/v1/rooms/{code}/lists/{id}", put_saved_list, Access::token, json_bytes},
    {"GET", "/api/v1/rooms/{code}/lists/{id}", get_saved_list, Access::token},
    {"DELETE", "/api/v1/rooms/{code}/lists/{id}", delete_saved_list, Access::token},
    {"POST", "/api/v1/rooms/{code}/activities", post_activity, Access::token, json_bytes,
     Ration::rooms},
    {"POST", "/api/v1/rooms/{code}/assignments", post_assignment, Access::token, json_bytes},
    {"DELETE", "/api/v1/rooms/{code}/assignments/{id}", delete_assignment, Access::token},
    {"POST", "/api/v1/rooms/{code}/assignments/{id}/room", post_homework_room, Access::token},
    {"GET", "/api/v1/rooms/{code}/report", get_report, Access::token},
    {"GET", "/api/v1/rooms/{code}/report/{id}", get_report, Access::token},
    {"GET", "/api/v1/desk", get_desk},
    {"POST", "/api/v1/lists", post_list, Access::open, upload_bytes, Ration::uploads,
     Password::always},
    {"POST", "/api/v1/previews", preview_room, Access::open, json_bytes, Ration::uploads,
     Password::always},
    {"GET", "/api/v1/server", describe_server},
    {.method = "GET", .pattern = "/api/v1/qr.svg", .handle = draw_qr, .ration = Ration::qr_codes},
    {"POST", "/api/v1/qr.svg", draw_private_qr, Access::open, limits::command_bytes,
     Ration::qr_codes},
    {"GET", "/healthz", check_health},
    {"GET", "/metrics", get_metrics},
});

constexpr Route page_route{"GET", "", get_page};

std::optional<FoundRoute> match_route(const Route& route, const Path& path) {
  FoundRoute found{&route};
  std::string_view pattern = route.pattern.substr(1);
  for (const std::string& segment : path) {
    const auto [wanted, rest] = cut(pattern, "/");
    if (wanted == "{code}") {
      found.code = segment;
    } else if (wanted == "{id}" && !segment.empty()) {
      found.id = segment;
    } else if (wanted != segment) {
      return std::nullopt;
    }
    pattern = rest;
  }
  return pattern.empty() ? std::optional{std::move(found)} : std::nullopt;
}

}  // namespace

std::span<const Route> api_routes() { return route_table; }

FoundRoute find_route(std::string_view method, const Path& path) {
  if (method == "HEAD") method = "GET";
  for (const Route& route : route_table) {
    if (route.method != method) continue;
    if (auto found = match_route(route, path)) return *std::move(found);
  }
  const bool is_api = !path.empty() && path.front() == "api";
  return {method == "GET" && !is_api ? &page_route : nullptr};
}

}  // namespace parlour::net
