#pragma once

#include <cstdint>

#include "games/anagrams/groups.hpp"

namespace parlour::anagrams {

struct Dictionary {
  Shelves all;
  // The words that a child of ten would know. The rest of each group are bonuses here.
  Shelves everyday;
  // Hashed, and in order.
  std::vector<std::uint32_t> rude_words;

  bool is_rude(std::string_view word) const;
};

const Dictionary& built_in_dictionary();

}  // namespace parlour::anagrams
