#include "lists/notes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {

void Notes::encoding_guessed(const std::string& encoding) {
  add(RemarkReason::encoding_guessed,
      "Read as " + encoding + ". If letters look wrong, save the file as CSV UTF-8.",
      {{"encoding", encoding}});
}

void Notes::sheet_chosen(std::string_view sheet) {
  add(RemarkReason::sheet_chosen, "Only the sheet " + text::quote(sheet) + " was read.",
      {{"sheet", text::quote(sheet)}});
}

void Notes::hidden_rows(std::size_t count) {
  add_count(RemarkReason::hidden_rows, count, "hidden row", "included");
}

void Notes::column_chosen(std::string_view column) {
  add(RemarkReason::column_chosen, "The items are from the column " + text::quote(column) + ".",
      {{"column", text::quote(column)}});
}

void Notes::heading_dropped(std::string_view heading) {
  // A line that was in doubt may be dropped by a later step, which settles the doubt.
  const auto doubt = std::ranges::find_if(preview_.remarks, [&](const Remark& remark) {
    return remark.reason == RemarkReason::maybe_heading &&
           remark.details.at("entry") == text::quote(heading);
  });
  if (doubt != preview_.remarks.end()) {
    preview_.notes.erase(preview_.notes.begin() + (doubt - preview_.remarks.begin()));
    preview_.remarks.erase(doubt);
  }
  add(RemarkReason::heading_dropped, "The heading " + text::quote(heading) + " was left out.",
      {{"entry", text::quote(heading)}});
}

void Notes::maybe_heading(std::string_view line) {
  add(RemarkReason::maybe_heading, text::quote(line) + " was kept. Remove it if it is a heading.",
      {{"entry", text::quote(line)}});
}

void Notes::maybe_table() {
  add(RemarkReason::maybe_table,
      "Each line was kept whole. If these are columns, add a header such as Name,Fact.");
}

void Notes::line_split() { add(RemarkReason::line_split, "The one line was split into items."); }

void Notes::lines_joined(std::size_t row) {
  const std::string number = std::to_string(row);
  add(RemarkReason::lines_joined,
      "The quotes in row " + number + " join several lines into one item.", {{"row", number}});
}

void Notes::markers_dropped() {
  add(RemarkReason::markers_dropped, "Bullets and numbering were removed.");
}

void Notes::repeats_dropped(std::size_t count) {
  add_count(RemarkReason::repeats_dropped, count, "repeat", "dropped");
}

void Notes::repeats_merged(std::size_t count) {
  add_count(RemarkReason::repeats_merged, count, "repeat", "from someone else merged");
}

void Notes::blanks_dropped(std::size_t count) {
  add_count(RemarkReason::blanks_dropped, count, "blank row", "dropped");
}

void Notes::lines_split() { add(RemarkReason::lines_split, "The lines were split into items."); }

void Notes::card_read() { add(RemarkReason::card_read, "Every box of the card is an item."); }

void Notes::names_turned() {
  add(RemarkReason::names_turned, "First names were put before surnames.");
}

void Notes::same_name(std::string_view name) {
  add(RemarkReason::same_name, text::quote(name) + " is in the list more than once.",
      {{"entry", text::quote(name)}});
}

void Notes::too_long(std::size_t row, std::string_view item) {
  const std::string number = std::to_string(row);
  const std::string limit = std::to_string(longest_item);
  add(RemarkReason::too_long,
      "The text in row " + number + " is over " + limit +
          " characters, and was left out: " + text::quote(item) + ".",
      {{"row", number}, {"limit", limit}, {"entry", text::quote(item)}});
}

void Notes::add(RemarkReason reason, std::string sentence, Details details) {
  preview_.notes.push_back(std::move(sentence));
  preview_.remarks.push_back({reason, std::move(details)});
}

void Notes::add_count(RemarkReason reason, std::size_t count, const std::string& noun,
                      const std::string& fate) {
  if (count == 0) return;
  const std::string number = std::to_string(count);
  add(reason, number + " " + noun + (count == 1 ? " " : "s ") + fate + ".", {{"count", number}});
}

}  // namespace parlour::lists
