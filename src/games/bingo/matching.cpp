#include "games/bingo/matching.hpp"

#include <algorithm>
#include <array>

#include "base/bare_text.hpp"
#include "base/text.hpp"
#include "games/bingo/capitals.hpp"
#include "games/bingo/names.hpp"

namespace parlour::bingo {
namespace {

using BareName = std::vector<std::string>;

constexpr std::u32string_view separators = U",;/&+、，";
constexpr auto conjunctions = std::to_array<std::string_view>({"and", "or", "et", "ou"});
constexpr auto denials = std::to_array<std::string_view>(
    {"not", "no", "nor", "never", "isnt", "wasnt", "but", "except", "pas", "non", "ni", "sauf"});

bool is_denial(const std::string& word) { return std::ranges::count(denials, word) > 0; }

bool is_linking(const std::string& word) { return is_particle(text::decode(word)); }

bool is_initial(const std::string& word) {
  return text::length(word) == 1 && (word[0] < '0' || word[0] > '9');
}

// Each word of the short form is one of the name's, or the initial of another. Initials and
// particles alone name nobody.
bool is_short_for(const BareName& form, BareName name) {
  if (name.empty()) return false;
  const std::string first = name.front();
  bool is_telling = false;
  BareName initials;
  for (const std::string& word : form) {
    // Where no space parts the names, 山田 is still a part of 山田太郎.
    const bool is_unspaced = needs_no_space(text::decode(word));
    const auto found = std::ranges::find_if(name, [&](const std::string& other) {
      return is_unspaced ? other.find(word) != std::string::npos : other == word;
    });
    if (found == name.end()) {
      initials.push_back(word);
      continue;
    }
    is_telling |= word == first || !(is_linking(word) || is_initial(word));
    if (*found == word) name.erase(found);
  }
  return is_telling && std::ranges::all_of(initials, [&](const std::string& initial) {
           const auto found = std::ranges::find_if(
               name, [&](const std::string& other) { return other.starts_with(initial); });
           if (!is_initial(initial) || found == name.end()) return false;
           name.erase(found);
           return true;
         });
}

// A guest may know more of a name than the list does, but a long guess is a string of names.
bool is_fuller_than(const BareName& guess, const BareName& name) {
  const auto length = [](const BareName& words) {
    return std::ssize(words) - std::ranges::count_if(words, is_linking);
  };
  return length(guess) <= std::max<std::ptrdiff_t>(3, length(name) + 1) &&
         std::ranges::count_if(guess, is_denial) <= std::ranges::count_if(name, is_denial) &&
         is_short_for(name, guess);
}

// "Ada, Ben or Cy" holds three.
std::vector<BareName> guesses_in(std::string_view note) {
  std::u32string spelt_out;
  for (const char32_t character : text::decode(note)) {
    spelt_out += is_among(separators, character) ? U" and " : std::u32string(1, character);
  }
  std::vector<BareName> guesses(1);
  for (std::string& word : text::bare_words(text::encode(spelt_out))) {
    if (std::ranges::count(conjunctions, word) > 0) {
      guesses.emplace_back();
    } else {
      guesses.back().push_back(std::move(word));
    }
  }
  std::erase(guesses, BareName{});
  return guesses;
}

}  // namespace

bool same_person(std::string_view one, std::string_view other) {
  const BareName ones = text::bare_words(one);
  const BareName others = text::bare_words(other);
  return is_short_for(ones, others) || is_short_for(others, ones);
}

bool names_an_owner(std::string_view note, const std::vector<std::string>& owners) {
  const BareName whole = text::bare_words(note);
  if (whole.empty()) return false;
  const std::string run_together = text::bare(note);
  std::vector<BareName> unmatched = guesses_in(note);
  const bool has_guesses = !unmatched.empty();
  for (const std::string& owner : owners) {
    const BareName name = text::bare_words(owner);
    // Or Cohen's own name holds a conjunction, and Min-jun may be written Minjun.
    if (is_short_for(whole, name) || run_together == text::bare(owner)) return true;
    std::erase_if(unmatched, [&](const BareName& guess) {
      return is_short_for(guess, name) || is_fuller_than(guess, name);
    });
  }
  return has_guesses && unmatched.empty();
}

}  // namespace parlour::bingo
