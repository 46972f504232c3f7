#pragma once

#include <span>

#include "lists/csv.hpp"
#include "lists/grid.hpp"
#include "lists/request.hpp"

// Knowing what a list is for settles many a doubt about whether its text is a table.
namespace parlour::lists {

// `pairs` is a table of two columns, whose second may hold the separator.
enum class Shape { unsure, lines, table, pairs };

// `records` are the text's first, as `separator` cuts them, and `rows` are their cells.
Shape shape_for(ListPurpose purpose, char separator, std::span<const Record> records, Rows rows);

}  // namespace parlour::lists
