#pragma once

#include "base/json_write.hpp"
#include "fuzz.hpp"
#include "lists/limits.hpp"
#include "lists/read_list.hpp"

namespace parlour::fuzz {

// Any bytes give either items that a game can use as they are, or a reason.
inline Result<ListPreview> check_list(std::string_view bytes, std::string_view column = {}) {
  Result<ListPreview> preview = read_list(bytes, column);
  if (!preview) {
    check_problem(preview.problem());
    require(preview.problem().reason.has_value(), "a page can translate the refusal");
    return preview;
  }
  const auto& items = preview->items;
  require(!items.empty() && items.size() <= lists::most_items, "the count is within bounds");
  require(preview->owners.empty() || preview->owners.size() == items.size(), "owners match items");
  require(text::is_utf8(json::write(*preview)), "the preview is UTF-8");
  for (const std::string& item : items) {
    require(!item.empty() && text::length(item) <= lists::longest_item, "an item fits");
    require(text::tidy(item) == item, "an item is tidy");
  }
  return preview;
}

// As a host does, who looks at the preview and then picks another column.
inline void check_list_and_a_column(std::string_view bytes) {
  const Result<ListPreview> preview = check_list(bytes);
  if (!preview || preview->columns.empty()) return;
  const std::size_t at = bytes.size() % preview->columns.size();
  static_cast<void>(check_list(bytes, preview->columns[at]));
  static_cast<void>(check_list(bytes, std::to_string(at + 1)));
}

}  // namespace parlour::fuzz
