#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"
#include "lists/request.hpp"

namespace parlour::lists {

// The cells of a text, or nothing if the evidence that it is a table falls short.
// A column that the host named counts as evidence, and so does what the list is for.
Result<std::optional<Grid>> read_delimited(std::string_view text, const ListRequest& request,
                                           Notes& notes);

}  // namespace parlour::lists
