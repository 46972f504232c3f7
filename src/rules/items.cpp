#include "rules/items.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"

namespace parlour {
namespace {

Item tidied(Item item) {
  item.text = text::tidy(item.text);
  if (item.owner) item.owner = text::tidy(*item.owner);
  if (item.owner == "") item.owner.reset();
  return item;
}

Verdict check_length(const Item& item, Code code) {
  for (const std::string& part : {item.text, item.owner.value_or("")}) {
    if (text::length(part) <= max_item_length) continue;
    const std::string limit = std::to_string(max_item_length);
    return refuse(code, text::quote(part) + " is over " + limit + " characters. Shorten it.")
        .because(ItemReason::item_too_long, {{"entry", text::quote(part)}, {"limit", limit}});
  }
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
  return check_length(item, Code::too_long);
}

Verdict check_index(const Items& items, int index) {
  if (index >= 0 && std::cmp_less(index, items.size())) return accept();
  return refuse(Code::out_of_range, "The list has no such item.").because(ItemReason::no_such_item);
}

Item* find_alike(Items& items, const Item& wanted) {
  const std::string folded = text::fold(wanted.text);
  const auto found = std::ranges::find_if(
      items, [&](const Item& item) { return text::fold(item.text) == folded; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

Result<Items> gather_items(Items given) {
  Items items;
  std::unordered_set<std::string> seen;
  for (Item& untidy : given) {
    Item item = tidied(std::move(untidy));
    if (const Verdict fits = check_length(item, Code::bad_options); !fits) return fits.problem();
    if (item.text.empty() || !seen.insert(text::fold(item.text)).second) continue;
    if (items.size() == max_items) return too_many_items(Code::bad_options);
    items.push_back(std::move(item));
  }
  return items;
}

std::size_t count_in_play(const Items& items) {
  return std::ranges::count(items, false, &Item::withdrawn);
}

Verdict add_item(Items& items, const AddItem& command) {
  Item item = tidied({command.text, command.owner});
  if (Verdict good = check_text(item); !good) return good;
  if (Item* earlier = find_alike(items, item)) {
    if (!earlier->withdrawn) return repeated_item(item);
    if (!item.owner) item.owner = earlier->owner;
    *earlier = std::move(item);
    return accept();
  }
  if (items.size() == max_items) return too_many_items(Code::out_of_range);
  items.push_back(std::move(item));
  return accept();
}

Verdict edit_item(Items& items, const EditItem& command) {
  if (Verdict good = check_index(items, command.index); !good) return good;
  const Item corrected = tidied({command.text});
  if (Verdict good = check_text(corrected); !good) return good;

  Item& item = items[command.index];
  const Item* alike = find_alike(items, corrected);
  if (alike && alike != &item) return repeated_item(corrected);
  item.text = corrected.text;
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
