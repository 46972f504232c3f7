#include "net/url.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace parlour::net {
namespace {

std::optional<std::string> unescape(std::string_view escaped, char plus) {
  std::string plain;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    if (escaped[at] != '%') {
      plain += escaped[at] == '+' ? plus : escaped[at];
      continue;
    }
    const std::string_view digits = escaped.substr(at + 1, 2);
    unsigned char byte = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), byte, 16).ptr;
    if (end - digits.begin() != 2) return std::nullopt;
    plain += static_cast<char>(byte);
    at += 2;
  }
  if (!text::is_utf8(plain)) return std::nullopt;
  return plain;
}

Problem bad_target() {
  return refuse(Code::bad_request, "The address is not a path in percent-encoded UTF-8.");
}

}  // namespace

std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                  std::string_view separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& sign : lower) {
    if (sign >= 'A' && sign <= 'Z') sign = static_cast<char>(sign - 'A' + 'a');
  }
  return lower;
}

bool is_spelt_with(std::string_view text, std::string_view signs) {
  return std::ranges::all_of(text, [&](char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') ||
           (sign >= '0' && sign <= '9') || signs.find(sign) != std::string_view::npos;
  });
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end()) return std::nullopt;
  return number;
}

bool is_authority(std::string_view text) {
  constexpr std::size_t longest = 260;
  const std::string_view host = host_of(text);
  const std::string_view port = text.substr(host.size());
  return !host.empty() && text.size() <= longest && is_spelt_with(text, ".-_:[]") &&
         (port.empty() || (port[0] == ':' && whole_number(port.substr(1)) >= 0));
}

std::string_view host_of(std::string_view authority) {
  if (authority.starts_with('[')) return authority.substr(0, authority.find(']') + 1);
  return cut(authority, ":").first;
}

std::string origin_of(std::string_view scheme, std::string_view authority) {
  if (authority.ends_with(scheme == "https" ? ":443" : ":80")) authority = host_of(authority);
  return std::string{scheme} + "://" + ascii_lower(authority);
}

Result<Target> Target::parse(std::string_view text) {
  if (!text.starts_with('/')) return bad_target();
  auto [path, query] = cut(text, "?");
  Target target;
  while (!path.empty()) {
    const auto [segment, rest] = cut(path, "/");
    std::optional<std::string> plain = unescape(segment, '+');
    if (!plain) return bad_target();
    if (!plain->empty()) target.path.push_back(std::move(*plain));
    path = rest;
  }
  while (!query.empty()) {
    const auto [pair, rest] = cut(query, "&");
    const auto [name, value] = cut(pair, "=");
    std::optional<std::string> plain = unescape(value, ' ');
    if (!plain) return bad_target();
    target.query.emplace(name, std::move(*plain));
    query = rest;
  }
  return target;
}

std::optional<std::string> Target::parameter(const std::string& name) const {
  const auto found = query.find(name);
  if (found == query.end()) return std::nullopt;
  return found->second;
}

std::optional<PublicUrl> PublicUrl::parse(std::string_view text) {
  const auto [typed_scheme, rest] = cut(text, "://");
  const std::string scheme = ascii_lower(typed_scheme);
  const std::string_view authority = cut(rest, "/").first;
  std::string_view prefix = rest.substr(authority.size());
  while (prefix.ends_with('/')) prefix.remove_suffix(1);

  if (scheme != "http" && scheme != "https") return std::nullopt;
  // The prefix goes into pages as it is.
  if (!is_authority(authority) || !is_spelt_with(prefix, "/-_.~")) return std::nullopt;
  if (prefix.find("//") != std::string_view::npos) return std::nullopt;
  return PublicUrl{origin_of(scheme, authority), std::string{prefix}};
}

}  // namespace parlour::net
