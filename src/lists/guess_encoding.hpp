#pragma once

#include <string_view>

#include "lists/code_pages.hpp"

namespace parlour::lists {

// One of the three in which Excel writes CSV in the West: Windows', the Mac's or that of DOS.
const CodePage& guess_western_code_page(std::string_view bytes);

// The one that makes the bytes most like words of some language.
const CodePage& guess_code_page(std::string_view bytes);

}  // namespace parlour::lists
