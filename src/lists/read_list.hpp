#pragma once

#include <string_view>

#include "base/result.hpp"
#include "lists/preview.hpp"

namespace parlour {

// Reads a file or pasted text, going by its content. `column` is a header or a number from 1;
// without it the likeliest is chosen. Fails with bad_list. Any thread may call it.
Result<ListPreview> read_list(std::string_view bytes, std::string_view column = {});

}  // namespace parlour
