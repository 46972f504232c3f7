#pragma once

#include <string>
#include <vector>

#include "rules/items.hpp"

// A set of a list's words is kept as text, with one bit for each word and four to a hex digit,
// because every guess saves it.
namespace parlour::rose::word_set {

bool has(const std::string& set, ItemId word);
void add(std::string& set, ItemId word);
void remove(std::string& set, ItemId word);
std::vector<ItemId> members(const std::string& set);

}  // namespace parlour::rose::word_set
