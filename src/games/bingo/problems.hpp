#pragma once

#include <string>

#include "games/bingo/reasons.hpp"
#include "rules/items.hpp"

// The refusals that several commands give.
namespace parlour::bingo::problems {

inline Problem not_dealt() {
  return refuse(Refusal::not_dealt, "The cards have not been dealt yet.");
}

inline Problem already_dealt() {
  return refuse(Refusal::already_dealt, "The cards have been dealt.");
}

inline Problem over_the_limit(Code code, Reason reason, const std::string& what) {
  const std::string limit = std::to_string(max_item_length);
  return refuse(code, "A " + what + " holds at most " + limit + " characters.")
      .because(reason, {{"limit", limit}});
}

}  // namespace parlour::bingo::problems
