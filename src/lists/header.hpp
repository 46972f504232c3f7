#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "lists/grid.hpp"

namespace parlour::lists {

inline constexpr std::size_t most_title_rows = 12;

struct Header {
  // Among the rows; those above it are titles.
  std::size_t index = 0;
  // How many of its cells are labels that we know. With none, it only differs from its rows.
  std::size_t labels = 0;
};

// `wanted` is a column that the host named, which marks its row as the header.
std::optional<Header> find_header(Rows rows, std::string_view wanted);

}  // namespace parlour::lists
