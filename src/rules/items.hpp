#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/game.hpp"

// A host's own list, such as spelling words or facts, and the commands that keep it up to date.
namespace parlour {

inline constexpr std::size_t max_items = 5000;
inline constexpr std::size_t max_item_length = 200;
inline constexpr std::size_t max_owners = 1000;

BOOST_DEFINE_ENUM_CLASS(ItemReason, item_too_long, too_many_items, repeated_item, blank_item,
                        no_such_item, too_few_items, too_many_owners)

struct Item {
  std::string text;
  std::optional<std::string> owner;
  // It keeps its place, so that indexes stay good, but is not dealt again.
  bool withdrawn = false;
  // Those who gave the same item after `owner`.
  std::vector<std::string> co_owners;
  IfAny<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(Item, (), (text, owner, withdrawn, co_owners, clue))

using Items = std::vector<Item>;

struct CluedWord {
  std::string text;
  std::optional<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(CluedWord, (), (text, clue))

// An entry of a game's option `words`.
using WordEntry = std::variant<std::string, CluedWord>;

// An item's index in its list. No item ever moves, so a game that keeps this and not the text
// knows a corrected item for the same one.
using ItemId = std::size_t;

// Adding the text of a withdrawn item brings it back, and adding a known text with a new owner
// gives the item that owner too. Either keeps its clue, unless another is given.
struct AddItem {
  static constexpr std::string_view type = "add_item";
  static constexpr Sender sender = Sender::host;
  std::string text;
  std::optional<std::string> owner;
  std::optional<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(AddItem, (), (text, owner, clue))

struct EditItem {
  static constexpr std::string_view type = "edit_item";
  static constexpr Sender sender = Sender::host;
  int index = 0;
  std::string text;
  // All of them. Without this, they stay as they are.
  std::optional<std::vector<std::string>> owners;
  // A blank one takes the clue away. Without this, it stays as it is.
  std::optional<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(EditItem, (), (index, text, owners, clue))

struct WithdrawItem {
  static constexpr std::string_view type = "withdraw_item";
  static constexpr Sender sender = Sender::host;
  int index = 0;
};
BOOST_DESCRIBE_STRUCT(WithdrawItem, (), (index))

// Tidies a room's first items and drops the blank and the repeated, but keeps a repeat's owner,
// and its clue if the first had none. A limit passed is bad_options.
Result<Items> gather_items(Items given);
Result<Items> gather_words(const std::vector<WordEntry>& words);

// A saved list, as the option `words`.
std::vector<WordEntry> word_entries(const std::vector<ListItem>& list);

std::vector<std::string> owners_of(const Item& item);

std::size_t count_in_play(const Items& items);

// For an item that is known to be tidy, and unlike the others.
Result<ItemId> append_item(Items& items, Item item);

// These refuse with too_long or out_of_range, and an ItemReason.
Result<ItemId> add_item(Items& items, const AddItem& command);
Verdict edit_item(Items& items, const EditItem& command);
Verdict withdraw_item(Items& items, const WithdrawItem& command, std::size_t fewest_needed);

}  // namespace parlour
