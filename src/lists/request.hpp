#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

// What a list is for. `groups` are rows of words that belong together, as anagrams do.
BOOST_DEFINE_ENUM_CLASS(ListPurpose, words, facts, names, groups)

inline constexpr std::string_view list_purposes = "words, facts, names or groups";

std::optional<ListPurpose> list_purpose_named(std::string_view name);

// How to read a list. What is left out is guessed.
struct ListRequest {
  std::optional<ListPurpose> as;
  // A header, or a number from 1.
  std::string column;
  std::string encoding;
};

}  // namespace parlour
