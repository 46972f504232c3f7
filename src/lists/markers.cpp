#include "lists/markers.hpp"

#include <vector>

#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// Word's own bullets arrive as private-use characters of the Symbol and Wingdings fonts.
constexpr std::string_view bullets =
    " • ◦ ▪ ▫ ‣ ⁃ · ∙ ● ○ ■ □ ◆ ❖ ► ▸ ➢ ➤ ☐ ☑ ☒ ✓ ✔ ・ \uF0B7 \uF0A7 \uF0D8 \uF0FC \uF076 ";
// These also start items ("-5 is my limit"), so they need a space or every line's support.
constexpr std::string_view dashes = " - – — * + → ";

enum class Style { none, bullet, tight_dash, dotted, dashed, bare, lettered };

struct Marker {
  Style style = Style::none;
  std::size_t number = 0;
  std::string_view rest;
};

bool take_any(std::string_view& line, std::string_view signs) {
  for (take(signs, " "); !signs.empty(); take(signs, " ")) {
    if (take(line, take_until(signs, " "))) return true;
  }
  return false;
}

Marker numbered(std::string_view line) {
  const bool is_announced = take_any(line, "( #");
  const std::string_view figures = take_while(line, digits);
  if (figures.empty() || figures.size() > 5) return {};
  const bool is_spaced = take(line, " ");
  Style style = is_announced ? Style::dashed : Style::bare;
  if (take_any(line, ".) . ) ． 、")) {
    style = Style::dotted;
  } else if (take_any(line, "- – — : /")) {
    if (!line.starts_with(' ')) return {};
    style = Style::dashed;
  } else if (!is_spaced) {
    return {};
  }
  // "3.5 km" has a decimal point.
  if (style == Style::dotted && !line.empty() && is_digit(line[0])) return {};
  return {style, *number_in(figures), line};
}

Marker marker_of(std::string_view line) {
  if (take_any(line, bullets)) return {Style::bullet, 0, line};
  if (take_any(line, dashes)) {
    if (line.empty() || line[0] == ' ') return {Style::bullet, 0, line};
    return {is_digit(line[0]) ? Style::none : Style::tight_dash, 0, line};
  }
  if (line.size() > 3 && has(".)", line.substr(1, 1)) && line[2] == ' ') {
    const std::size_t place = std::string_view{"abcdefghijklmnopqrstuvwxyz"}.find(
        static_cast<char>(line[0] | ('a' - 'A')));
    if (place != std::string_view::npos) return {Style::lettered, place + 1, line.substr(2)};
  }
  return numbered(line);
}

// The markers of a whole list, which bear one another out.
class Markers {
 public:
  explicit Markers(std::span<const Entry> lines) {
    for (const Entry& line : lines) {
      markers_.push_back(marker_of(line.text));
      counts_from_one_ = counts_from_one_ && markers_.back().number == markers_.size();
    }
    mostly_dotted_ = share_of(markers_, [&](const Marker& marker) {
                       return marker.style == Style::dotted && !is_a_year(marker);
                     }) > 0.5;
    mostly_dashes_ = share_of(markers_, [](const Marker& marker) {
                       return marker.style == Style::tight_dash || marker.style == Style::bullet;
                     }) >= nearly_all;
  }

  std::optional<std::string_view> text_after_marker(std::size_t index) const {
    return is_real(index) ? std::optional{markers_[index].rest} : std::nullopt;
  }

 private:
  bool is_real(std::size_t index) const {
    const Marker& marker = markers_[index];
    switch (marker.style) {
      case Style::none:
        return false;
      case Style::bullet:
        return true;
      case Style::tight_dash:
        return mostly_dashes_;
      case Style::dotted:
        return mostly_dotted_ || (runs_on(index) && !is_a_year(marker));
      case Style::dashed:
        return runs_on(index) && !is_a_year(marker);
      case Style::bare:
        // "1 cat", "2 dogs", "3 fish" may well be facts.
        return counts_from_one_ && markers_.size() > 3;
      case Style::lettered:
        return counts_from_one_ && markers_.size() > 2;
    }
    return false;
  }

  bool is_a_year(const Marker& marker) const {
    return marker.number > std::max<std::size_t>(999, markers_.size());
  }

  bool runs_on(std::size_t index) const {
    const auto follows = [&](std::size_t later) {
      return later > 0 && later < markers_.size() &&
             markers_[later].style == markers_[later - 1].style &&
             markers_[later].number == markers_[later - 1].number + 1;
    };
    return follows(index) || follows(index + 1);
  }

  std::vector<Marker> markers_;
  bool counts_from_one_ = true;
  bool mostly_dotted_ = false;
  bool mostly_dashes_ = false;
};

bool strip_from_section(std::span<Entry> lines) {
  const Markers markers{lines};
  bool any_went = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::optional<std::string_view> rest = markers.text_after_marker(index);
    if (!rest) continue;
    take(*rest, " ");
    // A Markdown checklist.
    if (!take(*rest, "[ ] ")) take(*rest, "[x] ");
    lines[index].text = std::string{*rest};
    any_went = true;
  }
  return any_went;
}

}  // namespace

bool is_marker(std::string_view cell) {
  return cell == "o" || (starts_with_marker(cell) && marker_of(cell).rest.empty()) ||
         marker_of(std::string{cell} + " x").style == Style::lettered;
}

bool starts_with_marker(std::string_view line) {
  const Style style = marker_of(line).style;
  return style == Style::bullet || style == Style::dotted || style == Style::dashed;
}

bool starts_with_number_one(std::string_view line) {
  return starts_with_marker(line) && marker_of(line).number == 1;
}

bool strip_markers(std::span<Entry> lines) {
  bool any_went = false;
  // Each section counts from one again.
  while (!lines.empty()) {
    const auto is_in_another = [&](const Entry& line) { return line.section != lines[0].section; };
    const std::size_t count = std::ranges::find_if(lines, is_in_another) - lines.begin();
    any_went = strip_from_section(lines.first(count)) || any_went;
    lines = lines.subspan(count);
  }
  return any_went;
}

}  // namespace parlour::lists
