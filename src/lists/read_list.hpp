#pragma once

#include <string_view>

#include "base/result.hpp"
#include "lists/preview.hpp"
#include "lists/request.hpp"

namespace parlour {

// Reads a file or pasted text, going by its content. Fails with bad_list. Any thread may call it.
Result<ListPreview> read_list(std::string_view bytes, const ListRequest& request = {});

}  // namespace parlour
