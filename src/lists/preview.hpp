#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"

namespace parlour {

BOOST_DEFINE_ENUM_CLASS(RemarkReason, encoding_guessed, sheet_chosen, hidden_rows, column_chosen,
                        heading_dropped, maybe_heading, maybe_table, line_split, lines_joined,
                        markers_dropped, repeats_dropped, repeats_merged, blanks_dropped,
                        lines_split, card_read, names_turned, same_name, too_long)

// A note as a code, for a page to put in its own words.
struct Remark {
  RemarkReason reason{};
  Details details;
};
BOOST_DESCRIBE_STRUCT(Remark, (), (reason, details))

// A part of a list under a title of its own, such as "Week 2".
struct ListSection {
  std::string title;
  // Indexes into the preview's items. One item may be in several sections.
  std::vector<std::size_t> items;
};
BOOST_DESCRIBE_STRUCT(ListSection, (), (title, items))

// What would be an item if its text, clue and owner were within the limit.
struct LongItem {
  std::size_t row = 0;
  std::string text;
  std::string clue;
  std::string owner;
  std::optional<std::size_t> section;
};
BOOST_DESCRIBE_STRUCT(LongItem, (), (row, text, clue, owner, section))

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
  // For words: each item's clue, which may be blank.
  std::vector<std::string> clues;
  std::vector<ListSection> sections;
  std::vector<LongItem> too_long;
  // For groups: each item's words.
  std::vector<std::vector<std::string>> groups;
  // Where the bytes left it in doubt: the encoding that was used, and all that could be.
  std::optional<std::string> encoding;
  std::vector<std::string> encodings;
};
BOOST_DESCRIBE_STRUCT(ListPreview, (),
                      (items, columns, column, notes, remarks, owners, owner_column, co_owners,
                       repeated, clues, sections, too_long, groups, encoding, encodings))

}  // namespace parlour
