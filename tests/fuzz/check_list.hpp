#pragma once

#include "base/json_write.hpp"
#include "fuzz.hpp"
#include "lists/limits.hpp"
#include "lists/read_list.hpp"

namespace parlour::fuzz {

inline void check_item(const std::string& item) {
  require(text::length(item) <= lists::longest_item, "an item or a clue fits");
  require(text::tidy(item) == item, "an item or a clue is tidy");
}

inline void check_sections(const ListPreview& preview) {
  for (const ListSection& section : preview.sections) {
    require(!section.title.empty(), "a section has a title");
    for (const std::size_t index : section.items) {
      require(index < preview.items.size(), "a section holds items");
    }
  }
  for (const LongItem& item : preview.too_long) {
    require(!item.section || *item.section < preview.sections.size(),
            "a long item's section exists");
  }
}

// Any bytes give either items that a game can use as they are, or a reason.
inline Result<ListPreview> check_list(std::string_view bytes, const ListRequest& request) {
  Result<ListPreview> preview = read_list(bytes, request);
  if (!preview) {
    check_problem(preview.problem());
    require(preview.problem().reason.has_value(), "a page can translate the refusal");
    return preview;
  }
  const auto& items = preview->items;
  const auto count_for = [&](ListPurpose as) { return request.as == as ? items.size() : 0; };
  require(!items.empty() && items.size() <= lists::most_items, "the count is within bounds");
  require(preview->owners.empty() || preview->owners.size() == items.size(), "owners match items");
  require(preview->clues.size() == count_for(ListPurpose::words), "clues match words");
  require(preview->groups.size() == count_for(ListPurpose::groups), "groups match their lines");
  require(text::is_utf8(json::write(*preview)), "the preview is UTF-8");
  check_sections(*preview);
  // The game judges a group's words.
  if (request.as == ListPurpose::groups) return preview;
  for (const std::string& item : items) {
    require(!item.empty(), "an item is not blank");
    check_item(item);
  }
  for (const std::string& clue : preview->clues) check_item(clue);
  return preview;
}

// As a host does, who looks at the preview and then picks another column or encoding.
inline void check_list_and_choices(std::string_view bytes, std::optional<ListPurpose> as) {
  const Result<ListPreview> preview = check_list(bytes, {as});
  if (!preview) return;
  if (const auto& encodings = preview->encodings; !encodings.empty()) {
    static_cast<void>(check_list(bytes, {as, "", encodings[bytes.size() % encodings.size()]}));
  }
  if (preview->columns.empty()) return;
  const std::size_t at = bytes.size() % preview->columns.size();
  static_cast<void>(check_list(bytes, {as, preview->columns[at]}));
  static_cast<void>(check_list(bytes, {as, std::to_string(at + 1)}));
}

inline void check_list_for_every_purpose(std::string_view bytes) {
  using enum ListPurpose;
  check_list_and_choices(bytes, std::nullopt);
  for (const ListPurpose as : {words, facts, names, groups}) check_list_and_choices(bytes, as);
}

}  // namespace parlour::fuzz
