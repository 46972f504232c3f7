#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/header.hpp"
#include "lists/preview.hpp"
#include "lists/table.hpp"

// Spelling words in a table, perhaps with their clues.
namespace parlour::lists {

// "Word, Meaning" or "French, English".
bool names_words_and_clues(const Row& row);

// Stricter than find_header, because "name" and "time" are words to learn too.
std::optional<Header> find_word_header(Rows rows, std::string_view wanted);

Result<std::vector<Entry>> words_of_table(const Table& table, std::string_view wanted,
                                          ListPreview& preview);

}  // namespace parlour::lists
