#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "net/ip.hpp"
#include "net/url.hpp"

namespace parlour::net {

struct Settings {
  // Without one, every interface.
  std::optional<Ip> host;
  std::uint16_t port = 8080;
  // How many of the following ports to try, if that one is taken.
  int spare_ports = 0;
  std::optional<PublicUrl> public_url;
  std::vector<Subnet> proxies;
  std::string host_password;
  bool rate_limits = true;
  bool metrics = false;

  EmbeddedFiles pages;
  // If given, pages are read from here at each request instead.
  std::filesystem::path pages_folder;

  // Only to tell the pages.
  std::string version;
  int keep_days = 0;

  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

}  // namespace parlour::net
