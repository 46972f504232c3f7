#pragma once

#include <functional>

#include "base/random.hpp"
#include "games/anagrams/groups.hpp"
#include "rules/items.hpp"

// A host's spelling list, where each word is dealt as scrambled tiles.
namespace parlour::anagrams {

inline constexpr std::size_t max_tiles = 40;

// The letters and digits of an entry, in lower case, each with its marks.
Words tiles_of(std::string_view entry, const Language& language);

// Equal for two entries that have the same tiles in the same order: "It's" and "its".
std::string spelling_of(std::string_view entry, const Language& language);

// A dot for each tile, and the rest as it is: "don't" gives "•••'•".
std::string blanks_for(std::string_view entry);

// Shelved by their number of tiles. Entries that their tiles and clue cannot tell apart share a
// group. An empty list, or an entry that cannot be played, is bad_options.
Result<Shelves> gather_spellings(const std::vector<WordEntry>& given, const Language& language);

// A group's tiles, and the spelling of each of its words.
struct TiledGroup {
  TiledGroup(const Group& group, const Language& language);

  Words tiles;
  Words spellings;
};

// The group's tiles, run together. They spell none of its words if any order does not. Nor, as a
// rule, do they spell something that `is_unwanted`.
std::string scramble(TiledGroup& group, const std::function<bool(const std::string&)>& is_unwanted,
                     Random& random);

}  // namespace parlour::anagrams
