#include "lists/csv.hpp"

#include "lists/limits.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// Where the quote that opens `text` is closed.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) {
    at = text.find('"', at + 2);
  }
  return at;
}

}  // namespace

std::size_t Record::used() const {
  std::size_t count = fields.size();
  while (count > 0 && fields[count - 1].text.empty()) --count;
  return count;
}

bool Record::is_unspaced() const {
  return std::ranges::none_of(fields, [](const Field& field) {
    return field.is_spaced && !field.is_quoted && !field.text.empty();
  });
}

std::optional<Record> CsvReader::next() {
  const std::string_view separator = std::string_view{stops_}.substr(0, 1);
  Record record;
  while (!rest_.empty()) {
    record.row = row_++;
    record.line = line_;
    record.fields.clear();
    do {
      Field field = read_field(record);
      if (record.fields.size() <= max_rows) {
        record.fields.push_back(std::move(field));
      } else if (!field.text.empty()) {
        record.fields.back() = std::move(field);
      }
    } while (separator != "\n" && take(rest_, separator));
    take(rest_, "\n");
    ++line_;
    if (record.used() > 0) return record;
  }
  return std::nullopt;
}

Field CsvReader::read_field(Record& record) {
  Field field;
  field.is_spaced = !take_while(rest_, padding()).empty() && !record.fields.empty();
  if (!read_quoted(field)) field.text = read_as_typed(record);
  return field;
}

bool CsvReader::read_quoted(Field& field) {
  if (!rest_.starts_with('"')) return false;
  const std::size_t close = closing_quote(rest_);
  if (close == std::string_view::npos) return false;
  std::string_view after = rest_.substr(close + 1);
  take_while(after, padding());
  if (!after.empty() && !has(stops_, after.substr(0, 1))) return false;

  for (std::size_t at = 1; at < close; ++at) {
    field.text += rest_[at];
    if (rest_[at] == '"') ++at;
  }
  field.is_quoted = true;
  line_ += std::ranges::count(field.text, '\n');
  rest_ = after;
  return true;
}

std::string_view CsvReader::read_as_typed(Record& record) {
  if (!rest_.starts_with('"')) return take_until(rest_, stops_);
  // A quotation that only begins the field keeps its separators: "Well, hello" is my motto.
  const std::size_t quote_end = std::min(rest_.find_first_of("\"\n", 1), rest_.size());
  const std::string_view typed = rest_.substr(0, rest_.find_first_of(stops_, quote_end));
  rest_.remove_prefix(typed.size());
  if (std::ranges::count(typed, '"') % 2 != 0) record.unclosed_quote_line = line_;
  return typed;
}

}  // namespace parlour::lists
