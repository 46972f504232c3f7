#include "lists/headings.hpp"

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/labels.hpp"
#include "lists/limits.hpp"
#include "lists/markers.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using Lines = std::span<const Entry>;

constexpr std::size_t most_title_lines = 4;
constexpr std::size_t most_title_words = 6;

double share_of_lines(Lines lines, auto test) {
  return share_of(lines.first(std::min(lines.size(), sample_rows)),
                  [&](const Entry& line) { return test(line.text); });
}

// "Answer" heads a list of sentences, but is one of a list of words.
bool stands_out(std::string_view line, Lines below) {
  const auto is_sentence = [](std::string_view text) { return count_words(text) > 2; };
  return share_of_lines(below, is_sentence) >= nearly_all ||
         share_of_lines(below, starts_with_marker) >= nearly_all ||
         (starts_with_capital(line) &&
          share_of_lines(below, starts_with_small_letter) >= nearly_all);
}

bool is_label_over(std::string_view line, Lines below) {
  const Label label = label_of(line);
  const bool is_plural = line.ends_with('s');
  if (label == Label::items) {
    return starts_with_capital(line) || count_words(line) > 1 ||
           is_among(line, " words facts mots ") || stands_out(line, below);
  }
  if (label == Label::name || label == Label::maybe_items) {
    return (is_plural && starts_with_capital(line)) || stands_out(line, below) ||
           (label == Label::name && share_of_lines(below, is_like_a_full_name) >= nearly_all);
  }
  return false;
}

// A form's question, and not a square such as "Do you like tea?"
bool asks_about_oneself(std::string_view line) {
  const std::string small = text::lower(line);
  return is_a_prompt(line) && (mentions_items(line) || has(small, "about you") ||
                               has(small, "sur vous") || has(small, "sur toi"));
}

// "Find someone who…", which each line below completes.
bool is_a_lead_in(std::string_view line) {
  const std::vector<std::string> words = words_in(line);
  return words.size() > 2 && is_among(words.back(), " who qui ") &&
         (line.ends_with("...") || line.ends_with("…") ||
          is_among(words[0], " find trouve trouvez "));
}

// The blank row alone is not enough: it may have strayed in under the first item.
bool starts_with_a_title(Lines lines) {
  const std::string& line = lines[0].text;
  if (lines[0].row + 1 >= lines[1].row || !mentions_an_occasion(line)) return false;
  constexpr std::string_view openings_of_facts =
      " i my has had is was can loves likes hates works went je j mon ma a est sait aime adore ";
  return starts_with_capital(line) && count_words(line) > 1 &&
         count_words(line) <= most_title_words && !is_among(words_in(line)[0], openings_of_facts);
}

bool is_heading_over(std::string_view line, Lines below) {
  if (starts_with_marker(line)) return false;
  const auto ends_in_colon = [](std::string_view text) { return text.ends_with(':'); };
  if (ends_in_colon(line)) return share_of_lines(below, ends_in_colon) < 0.5;
  if (asks_about_oneself(line)) return share_of_lines(below, is_a_prompt) == 0;
  if (is_a_lead_in(line)) return share_of_lines(below, is_a_lead_in) == 0;
  if (line.starts_with("# ") || line.starts_with("## ")) return true;
  return is_label_over(line, below) ||
         (starts_with_number_one(below[0].text) && share_of_lines(below, starts_with_marker) > 0.5);
}

// Items may come before a word such as "Facts" too, so more is asked of a heading further down.
bool is_heading_under_titles(Lines lines, std::size_t index) {
  const Lines above = lines.first(index);
  const Lines below = lines.subspan(index + 1);
  const std::string& line = lines[index].text;
  const bool is_set_apart = above.back().row + 1 < lines[index].row;
  const auto is_title = [&](const Entry& title) {
    return !starts_with_marker(title.text) && !starts_with_small_letter(title.text) &&
           (is_set_apart || count_words(title.text) > 1 || stands_out(line, below));
  };
  const bool is_named = label_of(line) != Label::unknown || asks_about_oneself(line) ||
                        is_a_lead_in(line) || line.starts_with("# ") ||
                        starts_with_number_one(below[0].text);
  return is_named && (index == 1 || is_set_apart || below.size() >= above.size()) &&
         std::ranges::all_of(above, is_title) && is_heading_over(line, below);
}

bool might_be_heading(Lines lines) {
  const Lines below = lines.subspan(1);
  if (starts_with_marker(lines[0].text) || below.size() < 2) return false;
  const Label label = label_of(lines[0].text);
  const bool alone_is_set_apart = count_words(lines[0].text) <= most_title_words &&
                                  lines[0].row + 1 < below[0].row &&
                                  below.back().row - below[0].row < below.size();
  return label == Label::items || label == Label::maybe_items || label == Label::name ||
         alone_is_set_apart ||
         (is_a_prompt(lines[0].text) && share_of_lines(below, is_a_prompt) == 0) ||
         share_of_lines(below, starts_with_marker) == 1;
}

}  // namespace

std::size_t count_headings(Lines lines, Notes& notes) {
  if (lines.size() < 2) return 0;
  std::size_t count =
      starts_with_a_title(lines) || is_heading_over(lines[0].text, lines.subspan(1)) ? 1 : 0;
  for (std::size_t index = 1; index <= most_title_lines && index + 1 < lines.size(); ++index) {
    // What stands between two headings is a section of items.
    if (count > 0 && count < index) break;
    if (is_heading_under_titles(lines, index)) count = index + 1;
  }
  for (const Entry& line : lines.first(count)) notes.heading_dropped(line.text);
  if (count == 0 && might_be_heading(lines)) notes.maybe_heading(lines[0].text);
  return count;
}

}  // namespace parlour::lists
