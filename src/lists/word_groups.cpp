#include "lists/word_groups.hpp"

#include "base/json_read.hpp"
#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/csv.hpp"
#include "lists/dialect.hpp"
#include "lists/failures.hpp"
#include "lists/labels.hpp"
#include "lists/limits.hpp"
#include "lists/markers.hpp"
#include "lists/notes.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"

namespace parlour::lists {
namespace {

Verdict keep_group(std::vector<std::string> words, ListPreview& preview) {
  if (preview.groups.size() == most_items) return failure::too_many_items();
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : ", ") + word;
  preview.items.push_back(std::move(line));
  preview.groups.push_back(std::move(words));
  return accept();
}

Verdict keep_groups_of_json(std::string_view text, ListPreview& preview) {
  const Result<json::Value> tree = json::parse(text);
  if (!tree || !tree->is_array()) return failure::bad_groups();
  for (const json::Value& group : tree->get_array()) {
    const auto is_word = [](const json::Value& value) { return value.is_string(); };
    if (!group.is_array() || !std::ranges::all_of(group.get_array(), is_word)) {
      return failure::not_a_group(preview.groups.size() + 1);
    }
    std::vector<std::string> words;
    for (const json::Value& word : group.get_array())
      words.push_back(text::tidy(word.get_string()));
    if (Verdict kept = keep_group(std::move(words), preview); !kept) return kept;
  }
  return preview.groups.empty() ? Verdict{failure::empty_list()} : accept();
}

char separator_of_groups(std::string_view text) {
  const std::string_view head = text.substr(0, 2000);
  return std::ranges::max({',', ';', '\t'}, {},
                          [&](char sign) { return std::ranges::count(head, sign); });
}

// "Word 1, Word 2" or "Word, Anagram", but not "words, sword".
bool heads_groups(const Row& row) {
  const auto is_label = [](const std::string& cell) {
    return cell.empty() || label_of(cell) == Label::items ||
           any_among(words_in(cell), " anagram anagrams anagramme anagrammes group groups ");
  };
  return std::ranges::all_of(row.cells, is_label);
}

std::vector<std::string> words_of_group(const Row& row) {
  std::vector<std::string> words;
  for (const std::string& cell : row.cells) {
    for (std::string& word : split_at(cell, {" ", ",", ";"})) {
      const bool is_numbering = words.empty() && (is_marker(word) || number_in(word));
      if (!is_numbering) words.push_back(std::move(word));
    }
  }
  return words;
}

}  // namespace

Verdict keep_groups_of_text(std::string_view text, ListPreview& preview) {
  std::string_view start = text;
  take_while(start, " \t\n");
  if (start.starts_with('[') || start.starts_with('{')) return keep_groups_of_json(start, preview);

  const std::optional<char> declared = declared_separator(text);
  Grid grid;
  CsvReader reader{text, declared.value_or(separator_of_groups(text))};
  while (const std::optional<Record> record = reader.next()) {
    if (declared && record->row == 1) continue;
    if (const auto line = record->unclosed_quote_line) return failure::unclosed_quote(*line);
    for (std::size_t column = 0; column < record->fields.size(); ++column) {
      // Quotes are left on words that only spaces part.
      std::string cell = record->fields[column].text;
      std::erase(cell, '"');
      if (Verdict fits = grid.put(record->row, column, cell); !fits) return fits;
    }
  }
  return keep_groups_of_rows(grid.rows(), preview);
}

Verdict keep_groups_of_rows(Rows rows, ListPreview& preview) {
  Notes notes{preview};
  std::vector<Row> groups{rows.begin(), rows.end()};
  take_sections(groups, notes);
  for (const Row& row : groups) {
    if (groups.size() > 1 && &row == groups.data() && heads_groups(row)) {
      notes.heading_dropped(row.cells.back());
    } else if (std::vector<std::string> words = words_of_group(row); !words.empty()) {
      if (Verdict kept = keep_group(std::move(words), preview); !kept) return kept;
    }
  }
  return preview.groups.empty() ? Verdict{failure::empty_list()} : accept();
}

}  // namespace parlour::lists
