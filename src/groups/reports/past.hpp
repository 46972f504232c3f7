#pragma once

#include "rooms/results.hpp"
#include "rules/past.hpp"

namespace parlour::groups {

// These keep a past as quick to read at the end of a year as after a term.
inline constexpr std::size_t most_past_results = 40;
inline constexpr std::size_t most_past_facts = 500;
inline constexpr std::chrono::days longest_past{120};

// Sums up a member's latest results in one game.
Past read_past(ResultsReader& results, std::int64_t group, int member, std::string_view game,
               Time today);

}  // namespace parlour::groups
