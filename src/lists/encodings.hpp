#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lists/preview.hpp"
#include "lists/request.hpp"

namespace parlour::lists {

// What a host may choose from.
std::vector<std::string> encoding_names();

// Other spellings pass too: "cp1250", "UTF8".
bool is_encoding(std::string_view name);

// A text file's bytes as UTF-8, without a byte-order mark. Such a mark overrules the request's
// encoding. The preview is told of an encoding that was guessed or chosen.
std::string to_utf8(std::string_view bytes, const ListRequest& request, ListPreview& preview);

// With each pair of surrogates as one character, and a lone one as U+FFFD.
std::string from_utf16(std::u16string_view units);

// With every kind of line end as "\n".
std::string with_plain_line_ends(std::string_view text);

}  // namespace parlour::lists
