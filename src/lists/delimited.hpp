#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"

namespace parlour::lists {

// The cells of a text, or nothing if the evidence that it is a table falls short.
// `wanted` is the column that the host named, if any, and counts as evidence.
Result<std::optional<Grid>> read_delimited(std::string_view text, std::string_view wanted,
                                           Notes& notes);

}  // namespace parlour::lists
