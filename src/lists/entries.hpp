#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "base/result.hpp"
#include "lists/notes.hpp"
#include "lists/preview.hpp"

namespace parlour::lists {

// An item to be: tidy, but perhaps blank, repeated or too long.
struct Entry {
  std::size_t row = 0;
  std::string text;
  std::string owner;
};

// Makes the preview's items, and its owners if it has a column of them.
Verdict keep_entries(std::span<const Entry> entries, ListPreview& preview);

}  // namespace parlour::lists
