#pragma once

#include <string>
#include <string_view>

namespace parlour::lists {

// A flash card's side as it reads: tidy, and without HTML, sound tags, clozes or emphasis.
std::string without_markup(std::string_view side);

// Quizlet puts asterisks round a side that is in bold.
std::string_view without_bold(std::string_view side);

}  // namespace parlour::lists
