#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::lists {

struct Field {
  // Without its quotes, or the spaces before it.
  std::string text;
  bool is_quoted = false;
  // A space follows the separator, as people type and spreadsheets do not.
  bool is_spaced = false;
};

struct Record {
  // These differ once a quoted cell has spanned lines.
  std::size_t row = 0;
  std::size_t line = 0;
  // Cut short one past max_rows, which is more than any caller accepts.
  std::vector<Field> fields;
  std::optional<std::size_t> unclosed_quote_line;

  // Up to the last field that is not blank.
  std::size_t used() const;
  // No separator has a space after it, as when a program wrote them.
  bool is_unspaced() const;
};

// RFC 4180, but a quote that does not wrap a whole field is text, since people type those.
class CsvReader {
 public:
  // Lines end in "\n". With that as the separator too, each record is one field.
  CsvReader(std::string_view text, char separator) : rest_(text), stops_{separator, '\n'} {}

  // The next record that is not blank.
  std::optional<Record> next();

 private:
  Field read_field(Record& record);
  bool read_quoted(Field& field);
  std::string_view read_as_typed(Record& record);
  std::string_view padding() const { return stops_[0] == '\t' ? " " : " \t"; }

  std::string_view rest_;
  std::string stops_;
  std::size_t row_ = 1;
  std::size_t line_ = 1;
};

}  // namespace parlour::lists
