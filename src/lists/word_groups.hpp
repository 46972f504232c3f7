#pragma once

#include <string_view>

#include "base/result.hpp"
#include "lists/grid.hpp"
#include "lists/preview.hpp"

// Groups of words, one to a row. These fill the preview's `groups`, and `items` with each as a
// line.
namespace parlour::lists {

// Lines, CSV with any separator, or a JSON array of arrays.
Verdict keep_groups_of_text(std::string_view text, ListPreview& preview);

Verdict keep_groups_of_rows(Rows rows, ListPreview& preview);

}  // namespace parlour::lists
