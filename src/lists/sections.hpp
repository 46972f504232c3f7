#pragma once

#include <string_view>
#include <vector>

#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"

// The titles that part a list into weeks or topics.
namespace parlour::lists {

// "Week 2", "Leçon 4", and nothing more.
bool is_numbered_title(std::string_view text);

// "Week 2:", "## Animals". Whether it is one depends on the lines round it too.
bool looks_like_a_title(std::string_view line);

// These take the titles out, and give each to what stands under it. One over all is a heading.
void take_sections(std::vector<Entry>& lines, Notes& notes);
void take_sections(std::vector<Row>& rows, Notes& notes);

}  // namespace parlour::lists
