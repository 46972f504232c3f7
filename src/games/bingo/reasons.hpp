#pragma once

#include <boost/describe/enum.hpp>

namespace parlour::bingo {

BOOST_DEFINE_ENUM_CLASS(Refusal, already_revealed, not_dealt, already_dealt, too_few_facts,
                        not_collecting, too_many_offers, name_needed, name_used)

BOOST_DEFINE_ENUM_CLASS(Reason, too_few_facts, not_letters, one_word, title_too_long, note_too_long,
                        blank_fact, fact_too_long, repeated_fact, own_name)

}  // namespace parlour::bingo
