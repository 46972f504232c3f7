#include "lists/sections.hpp"

#include <array>

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/limits.hpp"
#include "lists/markers.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

constexpr std::size_t most_words_in_a_section_title = 6;
constexpr std::size_t most_headings_reported = 12;

struct Title {
  // Blank if the line is no title.
  std::string text;
  // A colon alone leaves doubt: "Favourite colour:" may be a square of a card.
  bool is_sure = false;
};

std::string_view without_emphasis(std::string_view line) {
  const std::size_t first = line.find_first_not_of("*_ ");
  if (first == std::string_view::npos) return {};
  return line.substr(first, line.find_last_not_of("*_ ") + 1 - first);
}

// "Week 2 - animals".
bool is_numbered_with_a_topic(std::string_view line) {
  if (has(line, ",") || count_words(line) > most_words_in_a_section_title) return false;
  return std::ranges::any_of(std::array{":", " - ", " – ", " — ", " ("}, [&](const char* sign) {
    return is_numbered_title(line.substr(0, line.find(sign)));
  });
}

Title title_in(std::string_view line) {
  if (line.size() > longest_item) return {};
  std::string_view rest = line;
  const bool is_markdown = !take_while(rest, "#").empty() && take(rest, " ");
  std::string_view title = without_emphasis(is_markdown ? rest : line);
  const bool has_colon = take_last(title, ":") || take_last(title, "：");
  title = without_emphasis(title);
  if (is_markdown || (!starts_with_marker(line) && is_numbered_with_a_topic(title))) {
    return {text::tidy(title), true};
  }
  const bool is_short = count_words(title) <= most_words_in_a_section_title;
  return has_colon && is_short && !starts_with_marker(line) ? Title{text::tidy(title)} : Title{};
}

// For each line, its title or a blank.
std::vector<Title> settle_doubts(std::vector<Title> titles) {
  const auto is_doubtful = [](const Title& title) { return !title.text.empty() && !title.is_sure; };
  const bool are_items = share_of(titles, is_doubtful) >= 0.5;
  for (std::size_t at = 0; at < titles.size(); ++at) {
    if (is_doubtful(titles[at]) && (are_items || at + 1 == titles.size())) titles[at] = {};
  }
  return titles;
}

template <class Line>
void take_titles(std::vector<Line>& lines, auto lone_text, Notes& notes) {
  std::vector<Title> titles;
  titles.reserve(lines.size());
  for (const Line& line : lines) titles.push_back(title_in(lone_text(line)));
  titles = settle_doubts(std::move(titles));

  std::vector<Line> kept;
  std::string section;
  std::size_t reported = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (titles[at].text.empty()) {
      kept.push_back(std::move(lines[at]));
      kept.back().section = section;
    } else if (at + 1 < lines.size() && titles[at + 1].text.empty()) {
      section = titles[at].text;
    } else if (++reported <= most_headings_reported) {
      notes.heading_dropped(titles[at].text);
    }
  }
  const auto is_in_the_last = [&](const Line& line) { return line.section == section; };
  if (!section.empty() && std::ranges::all_of(kept, is_in_the_last)) {
    notes.heading_dropped(section);
    for (Line& line : kept) line.section.clear();
  }
  lines = std::move(kept);
}

}  // namespace

bool is_numbered_title(std::string_view text) {
  constexpr std::string_view parts =
      " week wk unit lesson list set chapter module semaine unite lecon liste serie chapitre"
      " periode woche lektion kapitel semana unidad leccion settimana ";
  if (text.size() > longest_item || std::ranges::none_of(text, is_digit)) return false;
  const std::vector<std::string> words = words_in(text);
  return words.size() == 2 && is_among(words[0], parts) && is_digit(words[1][0]);
}

bool looks_like_a_title(std::string_view line) { return !title_in(line).text.empty(); }

void take_sections(std::vector<Entry>& lines, Notes& notes) {
  take_titles(lines, [](const Entry& line) -> std::string_view { return line.text; }, notes);
}

void take_sections(std::vector<Row>& rows, Notes& notes) {
  const auto lone_cell = [](const Row& row) {
    return row.filled() == 1 ? std::string_view{row.cells.back()} : std::string_view{};
  };
  take_titles(rows, lone_cell, notes);
}

}  // namespace parlour::lists
