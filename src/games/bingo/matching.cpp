#include "games/bingo/matching.hpp"

#include <algorithm>
#include <array>

#include "base/bare_text.hpp"
#include "base/text.hpp"
#include "games/bingo/capitals.hpp"
#include "games/bingo/names.hpp"

namespace parlour::bingo {
namespace {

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
bool is_short_for(const BareName& form, const BareName& whole_name) {
  const auto is_in = [](const std::string& other, const std::string& word) {
    return other.find(word) != std::string::npos;
  };
  // Nearly all pairs of names part here, before anything is copied.
  const auto may_fit = [&](const std::string& word) {
    return std::ranges::any_of(whole_name,
                               [&](const std::string& other) { return is_in(other, word); });
  };
  if (whole_name.empty() || !std::ranges::all_of(form, may_fit)) return false;

  BareName name = whole_name;
  const std::string& first = whole_name.front();
  bool is_telling = false;
  BareName initials;
  for (const std::string& word : form) {
    // Where no space parts the names, 山田 is still a part of 山田太郎.
    const bool is_unspaced = needs_no_space(text::decode(word));
    const auto found = std::ranges::find_if(name, [&](const std::string& other) {
      return is_unspaced ? is_in(other, word) : other == word;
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
  return is_short_for(name, guess) &&
         length(guess) <= std::max<std::ptrdiff_t>(3, length(name) + 1) &&
         std::ranges::count_if(guess, is_denial) <= std::ranges::count_if(name, is_denial);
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

NameMatcher::Reading& NameMatcher::read(const std::string& name) {
  const auto [entry, is_new] = readings_.try_emplace(name);
  Reading& reading = entry->second;
  if (is_new) {
    reading.words = text::bare_words(name);
    for (const std::string& word : reading.words) reading.run_together += word;
  }
  return reading;
}

bool NameMatcher::same_person(const std::string& one, const std::string& other) {
  const BareName& ones = read(one).words;
  const BareName& others = read(other).words;
  return is_short_for(ones, others) || is_short_for(others, ones);
}

bool NameMatcher::names_an_owner(const std::string& note, const std::vector<std::string>& owners) {
  Reading& whole = read(note);
  if (whole.words.empty()) return false;
  // Or Cohen's own name holds a conjunction, and Min-jun may be written Minjun.
  const auto is_whole_note = [&](const std::string& owner) {
    const Reading& name = read(owner);
    return is_short_for(whole.words, name.words) || whole.run_together == name.run_together;
  };
  if (std::ranges::any_of(owners, is_whole_note)) return true;

  if (!whole.guesses) whole.guesses = guesses_in(note);
  return !whole.guesses->empty() && std::ranges::all_of(*whole.guesses, [&](const BareName& guess) {
    return std::ranges::any_of(owners, [&](const std::string& owner) {
      const BareName& name = read(owner).words;
      return is_short_for(guess, name) || is_fuller_than(guess, name);
    });
  });
}

}  // namespace parlour::bingo
