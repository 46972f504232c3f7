#include "lists/entries.hpp"

#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {
namespace {

void add_item(const Entry& entry, ListPreview& preview) {
  preview.items.push_back(entry.text);
  if (!preview.owner_column) return;
  preview.owners.push_back(entry.owner);
  preview.co_owners.emplace_back();
}

void add_owner(const std::string& owner, std::size_t index, ListPreview& preview) {
  if (preview.owners[index].empty()) {
    preview.owners[index] = owner;
  } else {
    preview.co_owners[index].push_back(owner);
  }
}

}  // namespace

Verdict keep_entries(std::span<const Entry> entries, ListPreview& preview) {
  std::unordered_map<std::string, std::size_t> indexes;
  std::set<std::pair<std::size_t, std::string>> owned;
  std::set<std::size_t> repeated;
  std::size_t repeats = 0;
  std::size_t merged = 0;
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
      continue;
    }
    const auto [known, is_new] = indexes.try_emplace(text::fold(entry.text), preview.items.size());
    const bool has_new_owner =
        !entry.owner.empty() && owned.emplace(known->second, text::fold(entry.owner)).second;
    if (!is_new) repeated.insert(known->second);
    if (is_new) {
      if (preview.items.size() == most_items) return failure::too_many_items();
      add_item(entry, preview);
    } else if (has_new_owner) {
      add_owner(entry.owner, known->second, preview);
      ++merged;
    } else {
      ++repeats;
    }
  }
  if (preview.items.empty()) {
    return preview.column ? failure::empty_column(*preview.column) : failure::empty_list();
  }
  for (const std::size_t index : repeated) preview.repeated.push_back(preview.items[index]);
  Notes notes{preview};
  notes.repeats_dropped(repeats);
  notes.repeats_merged(merged);
  notes.blanks_dropped(blanks);
  return accept();
}

}  // namespace parlour::lists
