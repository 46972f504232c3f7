#include "net/site.hpp"

#include <algorithm>

namespace parlour::net {
namespace {

bool means_this_machine(std::string_view host) {
  const std::optional<Ip> ip = Ip::parse(host);
  if (ip) return ip->is_loopback() || ip->is_unspecified();
  return host == "localhost" || host.ends_with(".localhost");
}

}  // namespace

Site::Site(const Settings& settings, Interfaces interfaces)
    : settings_(settings), interfaces_(std::move(interfaces)) {
  prefix_ = Target::parse(base())->path;
}

std::string Site::base() const {
  return settings_.public_url ? settings_.public_url->prefix + "/" : "/";
}

Path Site::below_base(Path path) const {
  const auto [unmatched, rest] = std::ranges::mismatch(prefix_, path);
  if (unmatched == prefix_.end()) path.erase(path.begin(), rest);
  return path;
}

Verdict Site::check_origin(const Request& request) const {
  const std::string origin = ascii_lower(request.header("origin"));
  if (origin.empty()) return accept();
  if (settings_.public_url && origin == settings_.public_url->origin) return accept();
  // Either scheme will do, because a proxy may have taken HTTPS off without saying so.
  const std::string authority = authority_of(request);
  if (origin == origin_of("http", authority) || origin == origin_of("https", authority)) {
    return accept();
  }
  return refuse(Code::bad_origin,
                "This request came from a page of another site. If that is Parlour behind a proxy, "
                "start it with --public-url.");
}

std::string Site::address() const {
  if (settings_.public_url) return settings_.public_url->origin + settings_.public_url->prefix;
  const std::vector<std::string> origins = network_origins();
  if (!origins.empty()) return origins.front();
  const bool is_bound = settings_.host && !settings_.host->is_unspecified();
  return origin_at(is_bound ? *settings_.host : *Ip::parse("127.0.0.1"));
}

std::string Site::address_for(const Request& request) const {
  const std::string authority = authority_of(request);
  if (settings_.public_url || !is_authority(authority)) return address();
  if (means_this_machine(host_of(authority))) {
    const std::vector<std::string> origins = network_origins();
    if (!origins.empty()) return origins.front();
  }
  const bool is_secure = request.header("origin").starts_with("https:") ||
                         forwarded(request, "x-forwarded-proto") == "https";
  return origin_of(is_secure ? "https" : "http", authority);
}

std::vector<std::string> Site::addresses_for(const Request& request) const {
  std::vector<std::string> addresses{address_for(request)};
  if (settings_.public_url) return addresses;
  for (std::string& origin : network_origins()) {
    if (origin != addresses.front()) addresses.push_back(std::move(origin));
  }
  return addresses;
}

std::vector<std::string> Site::socket_origins_for(const Request& request) const {
  const std::string authority = settings_.public_url
                                    ? std::string{cut(settings_.public_url->origin, "://").second}
                                    : authority_of(request);
  // A policy cannot name an IPv6 address, or a host with an underscore.
  if (!is_authority(authority) || !is_spelt_with(authority, ".-:")) return {};
  return {"ws://" + authority, "wss://" + authority};
}

std::string Site::forwarded(const Request& request, std::string_view header) const {
  if (!is_among(request.peer, settings_.proxies)) return {};
  return ascii_lower(trim(cut(request.header(header), ",").first));
}

std::string Site::authority_of(const Request& request) const {
  const std::string outer = forwarded(request, "x-forwarded-host");
  return outer.empty() ? ascii_lower(request.header("host")) : outer;
}

std::string Site::origin_at(const Ip& ip) const {
  return origin_of("http", ip.as_host() + ":" + std::to_string(settings_.port));
}

std::vector<std::string> Site::network_origins() const {
  const std::optional<Ip>& host = settings_.host;
  if (host && host->is_loopback()) return {};
  if (host && !host->is_unspecified()) return {origin_at(*host)};
  std::vector<std::string> origins;
  for (const Ip& ip : interfaces_()) origins.push_back(origin_at(ip));
  return origins;
}

}  // namespace parlour::net
