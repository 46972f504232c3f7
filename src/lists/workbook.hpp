#pragma once

#include "base/result.hpp"
#include "lists/archive.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"
#include "lists/number_formats.hpp"

namespace parlour::lists {

// The first visible sheet that holds anything. A zip file that is no workbook is refused by name.
Result<Grid> read_workbook(Archive& archive, Numbers numbers, Notes& notes);

}  // namespace parlour::lists
