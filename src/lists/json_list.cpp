#include "lists/json_list.hpp"

#include "base/json_read.hpp"
#include "base/text.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// "[x] Bring a cake" only starts with a bracket.
bool opens_like_json(std::string_view text) {
  take_while(text, "[{ \t\r\n");
  return text.starts_with('"');
}

}  // namespace

std::optional<Result<std::vector<Entry>>> entries_of_json(std::string_view text) {
  take_while(text, " \t\r\n");
  if (!text.starts_with('[') && !text.starts_with('{')) return std::nullopt;
  const Result<json::Value> tree = json::parse(text);
  if (!tree && !opens_like_json(text)) return std::nullopt;
  if (!tree || !tree->is_array()) return failure::bad_json();
  if (tree->get_array().size() > max_rows) return failure::too_many_items();

  std::vector<Entry> entries;
  for (const json::Value& value : tree->get_array()) {
    Entry entry{entries.size() + 1};
    if (value.is_string()) {
      entry.text = text::tidy(value.get_string());
    } else if (value.is_int64()) {
      entry.text = std::to_string(value.get_int64());
    } else if (!value.is_null()) {
      return failure::bad_json();
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace parlour::lists
