#pragma once

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "base/problem.hpp"
#include "base/text.hpp"

namespace parlour::fuzz {

// Each target defines this, and libFuzzer calls it with one input after another.
void try_input(std::string_view input);

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Not true: " << promise << '\n';
  std::abort();
}

// Removes all up to the next `divider` from `input`, and gives it.
inline std::string_view take_field(std::string_view& input, char divider) {
  const std::string_view field = input.substr(0, input.find(divider));
  input.remove_prefix(std::min(field.size() + 1, input.size()));
  return field;
}

inline void check_problem(const Problem& problem) {
  require(!problem.code.empty() && !problem.message.empty(), "a refusal says why");
  require(text::is_utf8(problem.message), "a refusal's message is UTF-8");
  for (const auto& [name, value] : problem.details.value_or(Details{})) {
    require(text::is_utf8(value), "a refusal's details are UTF-8");
  }
}

}  // namespace parlour::fuzz
