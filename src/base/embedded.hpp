#pragma once

#include <map>
#include <string_view>

namespace parlour {

// Files built into the program by cmake/Embed.cmake: their bytes, by path.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace parlour
