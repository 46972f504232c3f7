#pragma once

#include <span>
#include <string_view>

#include "lists/entries.hpp"

// The bullets and running numbers that start a list's lines.
namespace parlour::lists {

// Whether a cell holds a bullet, or a number such as "3.", and nothing else.
bool is_marker(std::string_view cell);

bool starts_with_marker(std::string_view line);
bool starts_with_number_one(std::string_view line);

// Says whether any went. A number that is part of its item stays.
bool strip_markers(std::span<Entry> lines);

}  // namespace parlour::lists
