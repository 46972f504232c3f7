#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/preview.hpp"

namespace parlour::lists {

// The entries of the wanted column, or of the likeliest. Names the columns in the preview.
Result<std::vector<Entry>> entries_of_table(Rows rows, std::string_view wanted,
                                            ListPreview& preview);

}  // namespace parlour::lists
