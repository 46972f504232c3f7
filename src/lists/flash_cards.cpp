#include "lists/flash_cards.hpp"

#include <array>
#include <set>

#include "base/text.hpp"
#include "lists/csv.hpp"
#include "lists/failures.hpp"
#include "lists/scan.hpp"
#include "lists/word_lines.hpp"

namespace parlour::lists {
namespace {

struct Directives {
  std::size_t count = 0;
  std::optional<char> separator;
  // From 1: the columns of tags, decks, note types and ids.
  std::set<std::size_t> skipped;
};

std::optional<char> separator_named(std::string_view name) {
  constexpr auto separators = std::to_array<std::pair<std::string_view, char>>({{"tab", '\t'},
                                                                                {"comma", ','},
                                                                                {"semicolon", ';'},
                                                                                {"pipe", '|'},
                                                                                {"colon", ':'},
                                                                                {"space", ' '}});
  for (const auto& [known, sign] : separators) {
    if (name == known || name == std::string_view{&sign, 1}) return sign;
  }
  return std::nullopt;
}

Directives take_directives(std::string_view& text) {
  Directives found;
  for (std::string_view rest = text; !rest.empty(); take(rest, "\n"), text = rest) {
    const std::string line = text::lower(text::tidy(take_until(rest, "\n")));
    std::string_view value = line;
    if (!line.empty() && !take(value, "#")) break;
    std::string_view key = take_until(value, ":");
    take_while(value, ": ");
    if (take_last(key, " column")) found.skipped.insert(number_in(value).value_or(0));
    if (key == "separator") found.separator = separator_named(value);
    if (is_among(key, " separator html tags columns notetype deck guid ")) {
      ++found.count;
    } else if (!line.empty() && key != "if matches") {
      break;
    }
  }
  return found;
}

char likeliest_separator(std::string_view text) {
  const std::string_view line = take_until(text, "\n");
  for (const char sign : {'\t', '|', ';', ','}) {
    if (has(line, {&sign, 1})) return sign;
  }
  return '\t';
}

}  // namespace

std::optional<Result<Grid>> read_anki_export(std::string_view text) {
  std::string_view notes = text;
  const Directives directives = take_directives(notes);
  if (directives.count == 0) return std::nullopt;
  const std::size_t above = std::ranges::count(text.substr(0, text.size() - notes.size()), '\n');

  Grid grid;
  CsvReader reader{notes, directives.separator.value_or(likeliest_separator(notes))};
  while (const std::optional<Record> record = reader.next()) {
    if (const auto line = record->unclosed_quote_line)
      return failure::unclosed_quote(above + *line);
    std::size_t column = 0;
    for (std::size_t at = 0; at < record->fields.size(); ++at) {
      if (directives.skipped.contains(at + 1)) continue;
      const Verdict fits = grid.put(above + record->row, column++, record->fields[at].text);
      if (!fits) return fits.problem();
    }
  }
  return grid;
}

std::string with_a_card_to_a_line(std::string text) {
  std::string_view line = std::string_view{text}.substr(0, text.find_last_not_of("\n ;") + 1);
  if (has(line, "\n") || !has(line, ";")) return text;
  for (; !line.empty(); take(line, ";")) {
    const std::string_view card = take_until(line, ";");
    if (card.find_first_of("\t,") == std::string_view::npos && !has_a_clue(card)) return text;
  }
  std::ranges::replace(text, ';', '\n');
  return text;
}

}  // namespace parlour::lists
