#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::text {

// The words of a name without case, accents or punctuation: "Seán O'Neill" gives sean and oneill.
std::vector<std::string> bare_words(std::string_view name);

// The same, run together, so that "Min-jun" and "Minjun" are equal.
std::string bare(std::string_view name);

}  // namespace parlour::text
