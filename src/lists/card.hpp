#pragma once

#include <optional>
#include <vector>

#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/header.hpp"
#include "lists/preview.hpp"

// A bingo card that already exists, as a grid of boxes.
namespace parlour::lists {

// The row that holds B, I, N, G and O.
std::optional<Header> find_bingo_header(Rows rows);

// Whether it has three or more columns, and nothing tells one from another.
bool is_like_a_card(Rows rows);

// Every box, row by row, or nothing if the table is no card.
std::optional<std::vector<Entry>> boxes_of_card(Rows rows, ListPreview& preview);

// Takes out a first line such as "B I N G O".
void drop_bingo_line(std::vector<Entry>& lines, Notes& notes);

}  // namespace parlour::lists
