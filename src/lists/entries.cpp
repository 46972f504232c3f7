#include "lists/entries.hpp"

#include <unordered_set>

#include "base/text.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {

Verdict keep_entries(std::span<const Entry> entries, ListPreview& preview) {
  std::unordered_set<std::string> seen;
  std::size_t repeats = 0;
  std::size_t blanks = 0;
  std::size_t last_row = entries.empty() ? 0 : entries[0].row;
  for (const Entry& entry : entries) {
    if (entry.row > last_row) blanks += entry.row - last_row - 1;
    last_row = entry.row;
    for (const std::string* part : {&entry.text, &entry.owner}) {
      if (text::length(*part) > longest_item) return failure::row_too_long(entry.row, *part);
    }
    if (entry.text.empty()) {
      ++blanks;
    } else if (!seen.insert(text::fold(entry.text)).second) {
      ++repeats;
    } else {
      if (preview.items.size() == most_items) return failure::too_many_items();
      preview.items.push_back(entry.text);
      if (preview.owner_column) preview.owners.push_back(entry.owner);
    }
  }
  if (preview.items.empty()) {
    return preview.column ? failure::empty_column(*preview.column) : failure::empty_list();
  }
  Notes notes{preview};
  notes.repeats_dropped(repeats);
  notes.blanks_dropped(blanks);
  return accept();
}

}  // namespace parlour::lists
