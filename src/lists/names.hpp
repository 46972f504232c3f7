#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/notes.hpp"

// People's names as they are typed.
namespace parlour::lists {

// "Example, Ada" and "EXAMPLE Ada" give "Ada Example". Any other name is unchanged.
std::string first_name_first(std::string_view name);

// As French registers write a surname.
bool is_in_capitals(std::string_view name);

// Puts each line's first name first, or parts the several names on it.
Result<std::vector<Entry>> names_of_lines(std::vector<Entry> lines, Notes& notes);

}  // namespace parlour::lists
