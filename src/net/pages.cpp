#include "net/pages.hpp"

#include <fstream>
#include <iterator>

namespace parlour::net {
namespace {

// So that no request can name a file outside the pages' folder.
bool is_file_name(std::string_view name) {
  return !name.starts_with('.') && is_spelt_with(name, "-_.");
}

std::string_view media_type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return media::svg;
  if (name.ends_with(".woff2")) return "font/woff2";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".webp")) return "image/webp";
  return "application/octet-stream";
}

}  // namespace

Result<Response> Pages::get(const Path& path, const Request& request) const {
  if (std::optional<Response> found = find(path, request)) return std::move(*found);

  // The home page's script tells a person that there is no such page, in their language.
  const bool is_person = request.header("accept").find("text/html") != std::string::npos;
  std::optional<Response> lost = is_person ? page("index") : std::nullopt;
  if (!lost) return nothing_here();
  lost->status = 404;
  return std::move(*lost);
}

std::optional<Response> Pages::find(const Path& path, const Request& request) const {
  if (path.empty()) return page("index");
  if (path.size() == 2 && path[0] == "r") return page("room");
  if (!is_file_name(path.back())) return std::nullopt;
  if (path.size() == 2 && path[0] == "assets") return asset(path[1], request.accepts_gzip());
  if (path.size() == 1 && path[0] != "index" && path[0] != "room") return page(path[0]);
  return std::nullopt;
}

std::optional<Response> Pages::page(const std::string& name) const {
  constexpr std::string_view blank = "{{base}}";
  std::optional<std::string> html = read(name + ".html");
  if (!html) return std::nullopt;
  if (const std::size_t at = html->find(blank); at != std::string::npos) {
    html->replace(at, blank.size(), base_);
  }
  return Response{200, media::html, std::move(*html), caching::ask_first};
}

std::optional<Response> Pages::asset(const std::string& name, bool gzip) const {
  Response response{.media_type = media_type_of(name),
                    .cache_control = caching::for_ever,
                    .headers = {{"Vary", "Accept-Encoding"}}};
  std::optional<std::string> bytes = gzip ? read("assets/" + name + ".gz") : std::nullopt;
  if (bytes) {
    response.headers.emplace_back("Content-Encoding", "gzip");
  } else {
    bytes = read("assets/" + name);
  }
  if (!bytes) return std::nullopt;
  response.body = std::move(*bytes);
  return response;
}

std::optional<std::string> Pages::read(const std::string& name) const {
  if (settings_.pages_folder.empty()) {
    const auto found = settings_.pages.find(name);
    if (found == settings_.pages.end()) return std::nullopt;
    return std::string{found->second};
  }
  const std::filesystem::path path = settings_.pages_folder / name;
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return std::nullopt;
  std::ifstream file{path, std::ios::binary};
  return std::string{std::istreambuf_iterator<char>{file}, {}};
}

Problem nothing_here() { return refuse(Code::not_found, "There is nothing at this address."); }

}  // namespace parlour::net
