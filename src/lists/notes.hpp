#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lists/preview.hpp"

namespace parlour::lists {

// Tells the host of all that was left out or guessed. Each method's name is its remark's reason.
class Notes {
 public:
  explicit Notes(ListPreview& preview) : preview_(preview) {}

  void encoding_guessed(const std::string& encoding);
  void sheet_chosen(std::string_view sheet);
  void hidden_rows(std::size_t count);
  void column_chosen(std::string_view column);
  void heading_dropped(std::string_view heading);
  void maybe_heading(std::string_view line);
  void maybe_table();
  void line_split();
  void lines_joined(std::size_t row);
  void markers_dropped();
  void repeats_dropped(std::size_t count);
  void repeats_merged(std::size_t count);
  void blanks_dropped(std::size_t count);
  void lines_split();
  void card_read();
  void names_turned();
  void same_name(std::string_view name);
  void too_long(std::size_t row, std::string_view item);

 private:
  void add(RemarkReason reason, std::string sentence, Details details = {});
  void add_count(RemarkReason reason, std::size_t count, const std::string& noun,
                 const std::string& fate);

  ListPreview& preview_;
};

}  // namespace parlour::lists
