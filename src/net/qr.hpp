#pragma once

#include <string>

namespace parlour::net {

// Each is black on white with its quiet margin, whatever lies behind it.
std::string qr_svg(const std::string& text);
std::string qr_for_terminal(const std::string& text);

}  // namespace parlour::net
