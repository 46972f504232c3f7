#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"

// Lists that are not tables. Both kinds lose their headings, bullets and running numbers.
namespace parlour::lists {

Result<std::vector<Entry>> entries_of_lines(std::string_view text, Notes& notes);

std::vector<Entry> entries_of_one_column(Rows rows, Notes& notes);

}  // namespace parlour::lists
