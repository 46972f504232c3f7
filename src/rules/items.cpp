#include "rules/items.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"

namespace parlour {
namespace {

Verdict check_length(const std::string& part, Code code) {
  if (text::length(part) <= max_item_length) return accept();
  const std::string limit = std::to_string(max_item_length);
  return refuse(code, text::quote(part) + " is over " + limit + " characters. Shorten it.")
      .because(ItemReason::item_too_long, {{"entry", text::quote(part)}, {"limit", limit}});
}

// Blank and repeated names are dropped.
Verdict set_owners(Item& item, const std::vector<std::string>& given, Code code) {
  std::vector<std::string> owners;
  std::unordered_set<std::string> seen;
  for (const std::string& untidy : given) {
    std::string owner = text::tidy(untidy);
    if (Verdict fits = check_length(owner, code); !fits) return fits;
    if (!owner.empty() && seen.insert(text::fold(owner)).second) owners.push_back(std::move(owner));
  }
  if (owners.size() > max_owners) {
    const std::string limit = std::to_string(max_owners);
    return refuse(code, "An item has at most " + limit + " owners.")
        .because(ItemReason::too_many_owners, {{"limit", limit}});
  }
  item.owner.reset();
  if (!owners.empty()) {
    item.owner = std::move(owners.front());
    owners.erase(owners.begin());
  }
  item.co_owners = std::move(owners);
  return accept();
}

Verdict set_clue(Item& item, const std::optional<std::string>& given, Code code) {
  if (!given) return accept();
  std::string clue = text::tidy(*given);
  if (Verdict fits = check_length(clue, code); !fits) return fits;
  item.clue.reset();
  if (!clue.empty()) item.clue = std::move(clue);
  return accept();
}

Problem too_many_items(Code code) {
  const std::string limit = std::to_string(max_items);
  return refuse(code, "A list holds at most " + limit + " items.")
      .because(ItemReason::too_many_items, {{"limit", limit}});
}

Problem repeated_item(const Item& item) {
  return refuse(Code::out_of_range, text::quote(item.text) + " is in the list already.")
      .because(ItemReason::repeated_item, {{"entry", item.text}});
}

Verdict check_text(const Item& item) {
  if (item.text.empty()) {
    return refuse(Code::out_of_range, "An item cannot be blank.").because(ItemReason::blank_item);
  }
  return check_length(item.text, Code::too_long);
}

Verdict check_index(const Items& items, int index) {
  if (index >= 0 && std::cmp_less(index, items.size())) return accept();
  return refuse(Code::out_of_range, "The list has no such item.").because(ItemReason::no_such_item);
}

Item* find_alike(Items& items, const Item& wanted) {
  const std::string folded = text::fold(wanted.text);
  const auto found = std::ranges::find_if(items, [&](const Item& item) {
    return !text::differ_plainly(item.text, wanted.text) && text::fold(item.text) == folded;
  });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

Result<Items> gather_items(Items given) {
  Items items;
  std::unordered_map<std::string, std::size_t> indexes;
  for (Item& item : given) {
    item.text = text::tidy(item.text);
    if (const Verdict fits = check_length(item.text, Code::bad_options); !fits)
      return fits.problem();
    if (item.text.empty()) continue;
    if (const Verdict fits = set_clue(item, item.clue, Code::bad_options); !fits)
      return fits.problem();
    const auto [known, is_new] = indexes.try_emplace(text::fold(item.text), items.size());
    if (is_new) {
      if (items.size() == max_items) return too_many_items(Code::bad_options);
      items.push_back(std::move(item));
      continue;
    }
    Item& first = items[known->second];
    if (item.owner) first.co_owners.push_back(*std::move(item.owner));
    if (!first.clue) first.clue = std::move(item.clue);
  }
  for (Item& item : items) {
    const Verdict owned = set_owners(item, owners_of(item), Code::bad_options);
    if (!owned) return owned.problem();
  }
  return items;
}

Result<Items> gather_words(const std::vector<WordEntry>& words) {
  Items given;
  for (const WordEntry& word : words) {
    const auto* clued = std::get_if<CluedWord>(&word);
    given.push_back({clued ? clued->text : std::get<std::string>(word)});
    if (clued && clued->clue) given.back().clue = *clued->clue;
  }
  return gather_items(std::move(given));
}

std::vector<WordEntry> word_entries(const std::vector<ListItem>& list) {
  std::vector<WordEntry> words;
  words.reserve(list.size());
  for (const ListItem& item : list) {
    words.push_back(item.clue ? WordEntry{CluedWord{item.text, *item.clue}} : item.text);
  }
  return words;
}

std::vector<std::string> owners_of(const Item& item) {
  std::vector<std::string> owners = item.co_owners;
  if (item.owner) owners.insert(owners.begin(), *item.owner);
  return owners;
}

std::size_t count_in_play(const Items& items) {
  return std::ranges::count(items, false, &Item::withdrawn);
}

Result<ItemId> append_item(Items& items, Item item) {
  if (items.size() >= max_items) return too_many_items(Code::out_of_range);
  items.push_back(std::move(item));
  return items.size() - 1;
}

Result<ItemId> add_item(Items& items, const AddItem& command) {
  Item item{text::tidy(command.text)};
  if (const Verdict good = check_text(item); !good) return good.problem();
  Item* earlier = find_alike(items, item);
  std::vector<std::string> owners = earlier ? owners_of(*earlier) : std::vector<std::string>{};
  if (command.owner) owners.push_back(*command.owner);
  if (const Verdict owned = set_owners(item, owners, Code::too_long); !owned)
    return owned.problem();
  if (earlier) item.clue = earlier->clue;
  if (const Verdict fits = set_clue(item, command.clue, Code::too_long); !fits)
    return fits.problem();

  if (earlier) {
    if (!earlier->withdrawn) {
      const bool has_new_clue = item.clue.value_or("") != earlier->clue.value_or("");
      if (!has_new_clue && owners_of(item) == owners_of(*earlier)) return repeated_item(item);
      item.text = earlier->text;
    }
    *earlier = std::move(item);
    return static_cast<ItemId>(earlier - items.data());
  }
  return append_item(items, std::move(item));
}

Verdict edit_item(Items& items, const EditItem& command) {
  if (Verdict good = check_index(items, command.index); !good) return good;
  Item& item = items[command.index];
  Item corrected = item;
  corrected.text = text::tidy(command.text);
  if (Verdict good = check_text(corrected); !good) return good;

  const Item* alike = find_alike(items, corrected);
  if (alike && alike != &item) return repeated_item(corrected);
  if (command.owners) {
    Verdict owned = set_owners(corrected, *command.owners, Code::too_long);
    if (!owned) return owned;
  }
  if (Verdict fits = set_clue(corrected, command.clue, Code::too_long); !fits) return fits;
  item = std::move(corrected);
  return accept();
}

Verdict withdraw_item(Items& items, const WithdrawItem& command, std::size_t fewest_needed) {
  if (Verdict good = check_index(items, command.index); !good) return good;
  Item& item = items[command.index];
  if (!item.withdrawn && count_in_play(items) <= fewest_needed) {
    const std::string needed = std::to_string(fewest_needed);
    return refuse(Code::out_of_range, "The list needs at least " + needed + ". Add another first.")
        .because(ItemReason::too_few_items, {{"needed", needed}});
  }
  item.withdrawn = true;
  return accept();
}

}  // namespace parlour
