#include "lists/word_lines.hpp"

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"
#include "lists/markup.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"
#include "lists/word_table.hpp"

namespace parlour::lists {
namespace {

// Where a sign parts a word from its clue.
struct Cut {
  std::size_t at = std::string_view::npos;
  std::size_t size = 0;

  explicit operator bool() const { return at != std::string_view::npos; }
};

Cut first_of(std::string_view line, std::initializer_list<std::string_view> signs) {
  Cut first;
  for (const std::string_view sign : signs) {
    const std::size_t at = line.find(sign, 1);
    if (at < first.at) first = {at, sign.size()};
  }
  return first;
}

Cut find_dash(std::string_view line) {
  return first_of(line, {" - ", " -- ", " – ", "—", " -> ", " => ", "=", "→", "＝"});
}

Cut find_colon(std::string_view line) { return first_of(line, {": ", "："}); }

void take_inline_sections(std::vector<Entry>& lines) {
  std::string section;
  std::string replaced;
  for (Entry& line : lines) {
    if (is_a_section_on_one_line(line.text)) {
      const std::size_t colon = line.text.find(':');
      replaced = line.section;
      section = text::tidy(line.text.substr(0, colon));
      line.text = text::tidy(line.text.substr(colon + 1));
    }
    if (line.section == replaced) line.section = section;
  }
}

std::vector<std::string> parts_between_commas(const Entry& line) {
  return line.is_a_cell || !line.clue.empty() ? std::vector{line.text}
                                              : split_at(line.text, {",", ";", "、", "，", "،"});
}

// Titles and sayings hold commas too, but in fewer lines and between more words.
bool has_words_between_commas(std::span<const Entry> lines) {
  std::vector<std::string> parts;
  std::size_t split = 0;
  std::size_t without_clue = 0;
  for (const Entry& line : lines.first(std::min(lines.size(), sample_rows))) {
    without_clue += line.clue.empty() ? 1 : 0;
    const std::vector<std::string> own = parts_between_commas(line);
    if (own.size() < 2) continue;
    ++split;
    parts.insert(parts.end(), own.begin(), own.end());
  }
  const auto is_short = [](const std::string& part) { return count_words(part) <= 2; };
  const bool are_long_runs = parts.size() >= 4 * split;
  return (2 * split >= without_clue || are_long_runs) && share_of(parts, is_short) >= nearly_all;
}

}  // namespace

bool has_a_clue(std::string_view line) { return static_cast<bool>(find_dash(line)); }

void part_from_clue(Entry& line, bool colons_count) {
  Cut cut = find_dash(line.text);
  if (const Cut colon = find_colon(line.text); colons_count && colon.at < cut.at) cut = colon;
  if (!cut) {
    // The clue has yet to be written.
    if (line.text.ends_with(" -")) line.text.resize(line.text.size() - 2);
    return;
  }
  line.clue = without_bold(text::tidy(line.text.substr(cut.at + cut.size)));
  line.text = without_bold(text::tidy(line.text.substr(0, cut.at)));
}

bool is_a_section_on_one_line(std::string_view line) {
  return is_numbered_title(take_until(line, ":")) && has(line, ",");
}

Result<std::vector<Entry>> words_of_lines(std::vector<Entry> lines, Notes& notes) {
  for (Entry& line : lines) line.text = without_markup(line.text);
  take_inline_sections(lines);
  const bool colons_count =
      share_of(lines, [](const Entry& line) { return bool{find_colon(line.text)}; }) >= 0.5;
  for (Entry& line : lines) part_from_clue(line, colons_count);
  if (lines.size() > 1 && names_words_and_clues({0, {lines[0].text, lines[0].clue}})) {
    notes.heading_dropped(lines[0].text);
    lines.erase(lines.begin());
  }
  if (!has_words_between_commas(lines)) return lines;

  std::vector<Entry> words;
  for (const Entry& line : lines) {
    for (std::string& part : parts_between_commas(line)) {
      if (words.size() == max_rows) return failure::too_many_items();
      words.push_back({line.row, std::move(part), {}, line.clue, line.section});
    }
  }
  notes.lines_split();
  return words;
}

}  // namespace parlour::lists
