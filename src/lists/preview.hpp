#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"

namespace parlour {

BOOST_DEFINE_ENUM_CLASS(RemarkReason, encoding_guessed, sheet_chosen, hidden_rows, column_chosen,
                        heading_dropped, maybe_heading, maybe_table, line_split, lines_joined,
                        markers_dropped, repeats_dropped, repeats_merged, blanks_dropped)

// A note as a code, for a page to put in its own words.
struct Remark {
  RemarkReason reason{};
  Details details;
};
BOOST_DESCRIBE_STRUCT(Remark, (), (reason, details))

// What was read from a host's list.
struct ListPreview {
  std::vector<std::string> items;
  // A table's headers, and the one that the items came from.
  std::vector<std::string> columns;
  std::optional<std::string> column;
  // What was left out, in English; `remarks` says the same in codes.
  std::vector<std::string> notes;
  std::vector<Remark> remarks;
  // Whose each item is, where the table has a column of names.
  std::vector<std::string> owners;
  std::optional<std::string> owner_column;
  // For each item, those who gave it again after its owner.
  std::vector<std::vector<std::string>> co_owners;
  // The items that came more than once. On a register, these may be two people.
  std::vector<std::string> repeated;
};
BOOST_DESCRIBE_STRUCT(ListPreview, (),
                      (items, columns, column, notes, remarks, owners, owner_column, co_owners,
                       repeated))

}  // namespace parlour
