#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"
#include "lists/request.hpp"

// Lists that are not tables. Both kinds lose their headings, bullets and running numbers.
namespace parlour::lists {

Result<std::vector<Entry>> entries_of_lines(std::string_view text, std::optional<ListPurpose> as,
                                            Notes& notes);

Result<std::vector<Entry>> entries_of_one_column(Rows rows, std::optional<ListPurpose> as,
                                                 Notes& notes);

}  // namespace parlour::lists
