#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "lists/grid.hpp"

// What Anki's and Quizlet's exports do that other tables do not.
namespace parlour::lists {

// The notes' own fields, or nothing unless the text starts with directives such as "#html:true".
std::optional<Result<Grid>> read_anki_export(std::string_view text);

// Quizlet can put all its cards on one line, with semicolons between. Other text is unchanged.
std::string with_a_card_to_a_line(std::string text);

}  // namespace parlour::lists
