#include "games/rose/state.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::rose {
namespace {

bool holds(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

}  // namespace

std::string letters_of(std::string_view entry) {
  std::string letters;
  for (const char32_t character : text::decode(entry)) {
    if (const auto letter = text::plain_letter(character)) letters += *letter;
  }
  return letters;
}

std::string Word::hits() const {
  std::string found = tried;
  std::erase_if(found, [wanted = letters_of(answer)](char each) { return !holds(wanted, each); });
  return found;
}

std::string Word::misses() const {
  std::string missed = tried;
  std::erase_if(missed, [wanted = letters_of(answer)](char each) { return holds(wanted, each); });
  return missed;
}

int Word::petals() const { return full_bloom - static_cast<int>(misses().size()); }

Phase Word::phase() const {
  if (tried.empty()) return Phase::ready;
  if (petals() == 0) return Phase::lost;
  const auto is_found = [&](char letter) { return holds(tried, letter); };
  return std::ranges::all_of(letters_of(answer), is_found) ? Phase::won : Phase::guessing;
}

std::string Word::pattern() const {
  const bool shows_all = has_ended();
  std::string shown;
  for (const char32_t character : text::decode(answer)) {
    const auto letter = text::plain_letter(character);
    const std::string as_listed = text::encode({&character, 1});
    const std::string capital = text::upper(as_listed);
    if (letter && !shows_all && !holds(tried, *letter)) {
      shown += '_';
    } else {
      // ß would become SS, which reads as two letters found.
      shown += text::length(capital) == 1 ? capital : as_listed;
    }
  }
  return shown;
}

}  // namespace parlour::rose
