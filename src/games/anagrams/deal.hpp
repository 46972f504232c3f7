#pragma once

#include "games/anagrams/content.hpp"
#include "games/anagrams/state.hpp"

namespace parlour::anagrams {

const Shelves& groups_on_offer(const Shared& shared, const Dictionary& dictionary);

// The deck for the room's latest setting. A length that is not on offer is out_of_range.
Result<std::vector<Puzzle>> deal(const Shared& shared, const Dictionary& dictionary,
                                 Random& random);

}  // namespace parlour::anagrams
