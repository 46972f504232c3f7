#pragma once

#include "net/ip.hpp"

namespace parlour::net {

inline Ip ip(std::string_view text) { return Ip::parse(text).value(); }
inline Subnet subnet(std::string_view text) { return Subnet::parse(text).value(); }

}  // namespace parlour::net
