#pragma once

#include <string>
#include <string_view>

#include "lists/notes.hpp"

namespace parlour::lists {

// A text file's bytes as UTF-8, without a byte-order mark.
std::string to_utf8(std::string_view bytes, Notes& notes);

// With every kind of line end as "\n".
std::string with_plain_line_ends(std::string_view text);

}  // namespace parlour::lists
