#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lists/grid.hpp"
#include "lists/labels.hpp"

namespace parlour::lists {

struct Column {
  // Its header, or else its number. No two are alike.
  std::string name;
  Label label = Label::unknown;
  std::vector<std::string_view> sample;
};

using Columns = std::span<const Column>;

// Whether nearly all of its cells pass the test.
bool holds(const Column& column, bool (*test)(std::string_view));

// As teams do, or yes and no.
bool repeats_itself(const Column& column);

// `header` has no cells if the table has none.
std::vector<Column> describe_columns(const Row& header, Rows body);

// By its header, in any case, or its number from 1.
std::optional<std::size_t> find_column(Columns columns, std::string_view wanted);

// The one most like a list's items. Never times, ids or addresses.
std::optional<std::size_t> choose_item_column(Columns columns);

// None, a column of names, or a first name's and a last name's.
std::vector<std::size_t> choose_owner_columns(Columns columns, std::size_t item_column);

}  // namespace parlour::lists
