#pragma once

#include <boost/describe/enum.hpp>

namespace parlour::bingo {

BOOST_DEFINE_ENUM_CLASS(Reason, too_few_facts, not_letters, one_word, title_too_long, note_too_long)

}  // namespace parlour::bingo
