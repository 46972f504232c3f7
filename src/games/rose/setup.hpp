#pragma once

#include <span>
#include <string_view>

#include "games/rose/rules.hpp"

// A room's settings, and whether its words can be played with them.
namespace parlour::rose {

inline constexpr std::size_t max_keys = 70;

// Refuses with bad_options.
Result<Settings> settings_for(const Options& options, std::span<const std::string_view> entries);

// Gives the settings the keys that the entries need, or refuses with `code`.
Verdict make_playable(Settings& settings, std::span<const std::string_view> entries, Code code);

}  // namespace parlour::rose
