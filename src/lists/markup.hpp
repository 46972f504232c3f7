#pragma once

#include <string>
#include <string_view>

namespace parlour::lists {

// A flash card's side as it reads: tidy, and without HTML, sound tags, clozes or emphasis.
std::string without_markup(std::string_view side);

}  // namespace parlour::lists
