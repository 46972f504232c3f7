#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"

// A host's own list, such as spelling words or facts, and the commands that keep it up to date.
namespace parlour {

inline constexpr std::size_t max_items = 5000;
inline constexpr std::size_t max_item_length = 200;

BOOST_DEFINE_ENUM_CLASS(ItemReason, item_too_long, too_many_items, repeated_item, blank_item,
                        no_such_item, too_few_items)

struct Item {
  std::string text;
  std::optional<std::string> owner;
  // It keeps its place, so that indexes stay good, but is not dealt again.
  bool withdrawn = false;
};
BOOST_DESCRIBE_STRUCT(Item, (), (text, owner, withdrawn))

using Items = std::vector<Item>;

// An item's index in its list. No item ever moves, so a game that keeps this and not the text
// knows a corrected item for the same one.
using ItemId = std::size_t;

// Adding the text of a withdrawn item brings it back.
struct AddItem {
  static constexpr std::string_view type = "add_item";
  static constexpr Sender sender = Sender::host;
  std::string text;
  std::optional<std::string> owner;
};
BOOST_DESCRIBE_STRUCT(AddItem, (), (text, owner))

struct EditItem {
  static constexpr std::string_view type = "edit_item";
  static constexpr Sender sender = Sender::host;
  int index = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(EditItem, (), (index, text))

struct WithdrawItem {
  static constexpr std::string_view type = "withdraw_item";
  static constexpr Sender sender = Sender::host;
  int index = 0;
};
BOOST_DESCRIBE_STRUCT(WithdrawItem, (), (index))

// Tidies a room's first items and drops the blank and the repeated. A limit passed is bad_options.
Result<Items> gather_items(Items given);

std::size_t count_in_play(const Items& items);

// These refuse with too_long or out_of_range, and an ItemReason.
Verdict add_item(Items& items, const AddItem& command);
Verdict edit_item(Items& items, const EditItem& command);
Verdict withdraw_item(Items& items, const WithdrawItem& command, std::size_t fewest_needed);

}  // namespace parlour
