#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/notes.hpp"

// Spelling words that were typed, and are in no table.
namespace parlour::lists {

// "brisk - lively" or "brisk = lively", but not "well-known".
bool has_a_clue(std::string_view line);

// Moves what follows the first sign into the clue. A colon may be a sign too.
void part_from_clue(Entry& line, bool colons_count);

// "Week 2: otter, heron".
bool is_a_section_on_one_line(std::string_view line);

// Parts each word from its clue, or from the other words on its line.
Result<std::vector<Entry>> words_of_lines(std::vector<Entry> lines, Notes& notes);

}  // namespace parlour::lists
