#include "lists/entries.hpp"

#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {
namespace {

const std::string* part_over_the_limit(const Entry& entry) {
  for (const std::string* part : {&entry.text, &entry.owner, &entry.clue}) {
    if (text::length(*part) > longest_item) return part;
  }
  return nullptr;
}

std::string cut_for_the_preview(const std::string& part) {
  if (text::length(part) <= longest_shown) return part;
  return text::encode(text::decode(part).substr(0, longest_shown) + U'…');
}

// Between sections there are titles, and blank rows that are meant.
std::size_t count_skipped_rows(std::span<const Entry> entries) {
  std::size_t skipped = 0;
  for (std::size_t at = 1; at < entries.size(); ++at) {
    if (!entries[at].section.empty()) return 0;
    if (entries[at].row > entries[at - 1].row) skipped += entries[at].row - entries[at - 1].row - 1;
  }
  return skipped;
}

class Keeper {
 public:
  Keeper(std::optional<ListPurpose> as, ListPreview& preview) : as_(as), preview_(preview) {}

  Verdict keep(const Entry& entry) {
    if (const std::string* part = part_over_the_limit(entry)) return set_aside(entry, *part);
    if (entry.text.empty()) {
      ++blanks_;
      return accept();
    }
    const auto [known, is_new] =
        indexes_.try_emplace(text::fold(entry.text), preview_.items.size());
    if (!is_new) repeated_.insert(known->second);
    const bool is_namesake = !is_new && as_ == ListPurpose::names;
    const std::size_t index = is_namesake ? preview_.items.size() : known->second;
    const bool has_new_owner =
        !entry.owner.empty() && owned_.emplace(index, text::fold(entry.owner)).second;
    if (is_new || is_namesake) {
      if (preview_.items.size() == most_items) return failure::too_many_items();
      add_item(entry);
    } else {
      add_to_item(entry, index, has_new_owner);
    }
    const std::optional<std::size_t> section = section_of(entry);
    if (section && placed_.emplace(*section, index).second) {
      preview_.sections[*section].items.push_back(index);
    }
    return accept();
  }

  Verdict finish(std::size_t skipped_rows) {
    if (preview_.items.empty()) {
      if (first_too_long_) return *first_too_long_;
      return preview_.column ? failure::empty_column(*preview_.column) : failure::empty_list();
    }
    Notes notes{preview_};
    notes.repeats_dropped(repeats_);
    notes.repeats_merged(merged_);
    notes.blanks_dropped(blanks_ + skipped_rows);
    for (const LongItem& item : preview_.too_long) notes.too_long(item.row, item.text);
    for (const std::size_t index : repeated_) {
      preview_.repeated.push_back(preview_.items[index]);
      if (as_ == ListPurpose::names) notes.same_name(preview_.items[index]);
    }
    return accept();
  }

 private:
  // A few may wait for the host to shorten them. Many mean that this is no list.
  Verdict set_aside(const Entry& entry, const std::string& part) {
    if (!first_too_long_) first_too_long_ = failure::row_too_long(entry.row, part);
    if (!as_ || preview_.too_long.size() == most_too_long) return *first_too_long_;
    if (entry.text.empty()) return accept();
    preview_.too_long.push_back({entry.row, cut_for_the_preview(entry.text),
                                 cut_for_the_preview(entry.clue), cut_for_the_preview(entry.owner),
                                 section_of(entry)});
    return accept();
  }

  void add_item(const Entry& entry) {
    preview_.items.push_back(entry.text);
    if (as_ == ListPurpose::words) preview_.clues.push_back(entry.clue);
    if (!preview_.owner_column) return;
    preview_.owners.push_back(entry.owner);
    preview_.co_owners.emplace_back();
  }

  void add_to_item(const Entry& entry, std::size_t index, bool has_new_owner) {
    ++(has_new_owner ? merged_ : repeats_);
    if (!entry.clue.empty() && preview_.clues[index].empty()) preview_.clues[index] = entry.clue;
    if (!has_new_owner) return;
    if (preview_.owners[index].empty()) {
      preview_.owners[index] = entry.owner;
    } else {
      preview_.co_owners[index].push_back(entry.owner);
    }
  }

  std::optional<std::size_t> section_of(const Entry& entry) {
    if (entry.section.empty()) return std::nullopt;
    const auto [known, is_new] = sections_.try_emplace(entry.section, preview_.sections.size());
    if (is_new) preview_.sections.push_back({entry.section});
    return known->second;
  }

  std::optional<ListPurpose> as_;
  ListPreview& preview_;
  std::unordered_map<std::string, std::size_t> indexes_;
  std::unordered_map<std::string, std::size_t> sections_;
  std::set<std::pair<std::size_t, std::string>> owned_;
  std::set<std::pair<std::size_t, std::size_t>> placed_;
  std::set<std::size_t> repeated_;
  std::optional<Problem> first_too_long_;
  std::size_t repeats_ = 0;
  std::size_t merged_ = 0;
  std::size_t blanks_ = 0;
};

}  // namespace

Verdict keep_entries(std::span<const Entry> entries, std::optional<ListPurpose> as,
                     ListPreview& preview) {
  Keeper keeper{as, preview};
  for (const Entry& entry : entries) {
    if (Verdict kept = keeper.keep(entry); !kept) return kept;
  }
  return keeper.finish(count_skipped_rows(entries));
}

}  // namespace parlour::lists
