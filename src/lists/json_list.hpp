#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"

namespace parlour::lists {

// The strings of a JSON array, or nothing if the text is not meant as JSON.
std::optional<Result<std::vector<Entry>>> entries_of_json(std::string_view text);

}  // namespace parlour::lists
