#pragma once

#include <cstddef>
#include <span>

#include "lists/entries.hpp"
#include "lists/notes.hpp"

namespace parlour::lists {

// How many of a plain list's first lines are its title and heading. A doubtful one is kept.
std::size_t count_headings(std::span<const Entry> lines, Notes& notes);

}  // namespace parlour::lists
