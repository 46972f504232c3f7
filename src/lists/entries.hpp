#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "base/result.hpp"
#include "lists/notes.hpp"
#include "lists/preview.hpp"
#include "lists/request.hpp"

namespace parlour::lists {

// An item to be: tidy, but perhaps blank, repeated or too long.
struct Entry {
  std::size_t row = 0;
  std::string text;
  std::string owner;
  std::string clue;
  // The title that it stands under, if any.
  std::string section;
  // It was in quotes or in a spreadsheet, so its commas are its own.
  bool is_a_cell = false;
};

// Makes the preview's items, with their clues, owners and sections.
Verdict keep_entries(std::span<const Entry> entries, std::optional<ListPurpose> as,
                     ListPreview& preview);

}  // namespace parlour::lists
