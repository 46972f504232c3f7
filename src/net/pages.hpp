#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "net/http.hpp"
#include "net/settings.hpp"

namespace parlour::net {

// Serves what web/build.ts makes: NAME.html for each page, and assets/ with hashed names.
class Pages {
 public:
  Pages(const Settings& settings, std::string base) : settings_(settings), base_(std::move(base)) {}

  Result<Response> get(const Path& path, const Request& request) const;

 private:
  std::optional<std::string> read(const std::string& name) const;
  std::optional<Response> page(const std::string& name) const;
  std::optional<Response> asset(const std::string& name, bool gzip) const;
  std::optional<Response> find(const Path& path, const Request& request) const;

  const Settings& settings_;
  std::string base_;
};

Problem nothing_here();

}  // namespace parlour::net
