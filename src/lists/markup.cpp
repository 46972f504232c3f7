#include "lists/markup.hpp"

#include <array>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

// Looking no further ahead than this keeps a line of nothing but "<" quick.
constexpr std::size_t longest_tag = 1000;

constexpr auto named_entities = std::to_array<Replacement>(
    {{"nbsp", " "},  {"amp", "&"},   {"lt", "<"},    {"gt", ">"},     {"quot", "\""},
     {"apos", "'"},  {"lsquo", "‘"}, {"rsquo", "’"}, {"ldquo", "“"},  {"rdquo", "”"},
     {"ndash", "–"}, {"mdash", "—"}, {"szlig", "ß"}, {"hellip", "…"}, {"iquest", "¿"},
     {"iexcl", "¡"}, {"oelig", "œ"}, {"aelig", "æ"}, {"oslash", "ø"}, {"shy", ""}});

// What follows the letter in "eacute".
constexpr auto accent_entities = std::to_array<Replacement>({{"grave", "\u0300"},
                                                             {"acute", "\u0301"},
                                                             {"circ", "\u0302"},
                                                             {"tilde", "\u0303"},
                                                             {"uml", "\u0308"},
                                                             {"ring", "\u030A"},
                                                             {"cedil", "\u0327"}});

// Takes `open`, `close` and all between them, and gives that.
std::optional<std::string_view> take_between(std::string_view& text, std::string_view open,
                                             std::string_view close) {
  if (!text.starts_with(open)) return std::nullopt;
  const std::string_view ahead = text.substr(open.size(), longest_tag);
  const std::size_t end = ahead.find(close);
  if (end == std::string_view::npos) return std::nullopt;
  text.remove_prefix(open.size() + end + close.size());
  return ahead.substr(0, end);
}

std::optional<std::string> entity_named(std::string_view name) {
  if (take(name, "#")) {
    const int base = take(name, "x") || take(name, "X") ? 16 : 10;
    const unsigned code = number_in<unsigned>(name, base).value_or(0);
    const bool is_character = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return is_character ? std::optional{text::encode(std::u32string(1, code))} : std::nullopt;
  }
  for (const auto& [known, character] : named_entities) {
    if (name == known) return std::string{character};
  }
  for (const auto& [known, accent] : accent_entities) {
    if (!name.empty() && name.substr(1) == known) return name[0] + std::string{accent};
  }
  return std::nullopt;
}

// Only HTML's own, so that "<name>" stays.
std::optional<std::string> text_of_tag(std::string_view tag) {
  take(tag, "/");
  constexpr std::size_t longest_name = 8;
  tag = tag.substr(0, longest_name);
  const std::string name = text::lower(take_until(tag, " /"));
  if (is_among(name, " br div p li ul ol hr img table tbody tr td h1 h2 h3 audio ")) return " ";
  constexpr std::string_view inline_tags =
      " a b i u s em strong span font sub sup mark code small ";
  return is_among(name, inline_tags) ? std::optional{std::string{}} : std::nullopt;
}

// The plain text of the markup that starts `side`, which is taken. If there is none, `side` may
// have been cut all the same.
std::optional<std::string> take_markup(std::string_view& side) {
  if (const auto tag = take_between(side, "<", ">")) return text_of_tag(*tag);
  if (const auto name = take_between(side, "&", ";")) return entity_named(*name);
  if (take_between(side, "[sound:", "]")) return " ";
  if (const auto bold = take_between(side, "**", "**")) return std::string{*bold};
  // {{c1::word::hint}}
  if (auto cloze = take_between(side, "{{c", "}}")) {
    if (take_while(*cloze, digits).empty() || !take(*cloze, "::")) return std::nullopt;
    return std::string{cloze->substr(0, cloze->find("::"))};
  }
  return std::nullopt;
}

}  // namespace

std::string_view without_bold(std::string_view side) {
  const bool is_bold = side.size() > 2 && side[0] == '*' && side.find('*', 1) == side.size() - 1;
  return is_bold ? side.substr(1, side.size() - 2) : side;
}

std::string without_markup(std::string_view side) {
  constexpr std::string_view openers = "<&[*{";
  if (side.find_first_of(openers) == std::string_view::npos) return std::string{side};
  side = without_bold(side);
  std::string plain{take_until(side, openers)};
  while (!side.empty()) {
    std::string_view rest = side;
    const std::optional<std::string> shown = take_markup(rest);
    plain += shown.value_or(std::string{side[0]});
    side = shown ? rest : side.substr(1);
    plain += take_until(side, openers);
  }
  return text::tidy(plain);
}

}  // namespace parlour::lists
