#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "lists/notes.hpp"
#include "lists/request.hpp"

namespace parlour::lists {

// How a text is laid out as a table.
struct Dialect {
  char separator = ',';
  // 2 after a "sep=" line.
  std::size_t first_row = 1;
  // Rows below the header may have no more cells than `width`, where that is known.
  std::size_t header_row = 0;
  std::optional<std::size_t> width;
};

// Excel's "sep=;", perhaps quoted or padded by a later save.
std::optional<char> declared_separator(std::string_view text);

// Nothing, unless there is good evidence of a table: sentences hold commas too.
std::optional<Dialect> find_dialect(std::string_view text, const ListRequest& request,
                                    Notes& notes);

}  // namespace parlour::lists
