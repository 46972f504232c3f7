#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/language.hpp"
#include "base/result.hpp"
#include "rules/list_item.hpp"

namespace parlour::anagrams {

using Words = std::vector<std::string>;

inline bool holds(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

// For looking up many words: a host's group may hold thousands. It points into `words`.
using WordSet = std::unordered_set<std::string_view>;
inline WordSet set_of(const Words& words) { return {words.begin(), words.end()}; }

// Words that are anagrams of each other. The bonus words are too rare to be asked for.
struct Group {
  Words words;
  Words bonus;
  // Only a spelling list has these.
  IfAny<std::string> clue;
};
BOOST_DESCRIBE_STRUCT(Group, (), (words, bonus, clue))

// The groups whose words have one length.
struct Shelf {
  int length = 0;
  std::vector<Group> groups;
};
BOOST_DESCRIBE_STRUCT(Shelf, (), (length, groups))

// The shortest words first.
using Shelves = std::vector<Shelf>;

// A word as it is stored and compared: in lower case, without outer spaces.
std::string as_stored(std::string_view typed, const Language& language);

// Greek and Hebrew write some letters in another way at the end of a word.
std::string without_final_forms(std::string_view word);

// Equal for two words that are anagrams of each other.
std::u32string letters_of(std::string_view word);

using GroupsByLetters = std::map<std::u32string, Group>;

Shelves shelve(const GroupsByLetters& groups);

// Groups with the same letters become one. A faulty group or a limit passed is bad_options.
Result<Shelves> gather_groups(const std::vector<Words>& given, const Language& language = {});

// Whether a saved list is one of anagrams, and not of spellings: it has no clues, and either a line
// starts with two anagrams, or every word has one on another line.
bool is_of_anagrams(const std::vector<ListItem>& list, const Language& language);

// A line of several words is a group. A word on its own joins those with the same letters, and is
// bad_options if there are none.
Result<std::vector<Words>> groups_in(const std::vector<ListItem>& list, const Language& language);

}  // namespace parlour::anagrams
