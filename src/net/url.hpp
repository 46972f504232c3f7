#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"

// The small grammars of URLs and headers.
namespace parlour::net {

// What comes before and after the first separator. Without one, all of it comes before.
std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                  std::string_view separator);
std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
// Whether it holds nothing but ASCII letters, digits and those signs.
bool is_spelt_with(std::string_view text, std::string_view signs);
std::optional<std::int64_t> whole_number(std::string_view text);

// An authority is HOST or HOST:PORT.
bool is_authority(std::string_view text);
std::string_view host_of(std::string_view authority);
// As a browser writes it: in lower case, without the scheme's own port.
std::string origin_of(std::string_view scheme, std::string_view authority);

using Path = std::vector<std::string>;

// What a request asks for, decoded.
struct Target {
  Path path;
  std::map<std::string, std::string> query;

  static Result<Target> parse(std::string_view text);

  std::optional<std::string> parameter(const std::string& name) const;
};

struct PublicUrl {
  std::string origin;
  // Empty, or such as "/games".
  std::string prefix;

  static std::optional<PublicUrl> parse(std::string_view text);
};

}  // namespace parlour::net
