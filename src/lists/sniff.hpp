#pragma once

#include <string_view>

#include "base/result.hpp"

namespace parlour::lists {

bool is_zip(std::string_view bytes);

// Refuses, by name, the kinds of file that hosts bring by mistake.
Verdict check_signature(std::string_view bytes);

// The same for the kinds that show only once they are decoded.
Verdict check_is_plain(std::string_view text);

}  // namespace parlour::lists
