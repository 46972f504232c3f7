#pragma once

#include <boost/describe/enum.hpp>

namespace parlour::anagrams {

BOOST_DEFINE_ENUM_CLASS(Reason, no_such_length, long_word, not_anagrams, small_group,
                        too_many_groups, no_groups, lone_word, no_words, no_tiles, too_many_tiles,
                        words_and_groups)

}  // namespace parlour::anagrams
