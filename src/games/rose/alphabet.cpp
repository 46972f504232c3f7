#include "games/rose/alphabet.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace parlour::rose {
namespace {

using text::is_among;

// Unicode puts each of Hebrew's final forms just before its letter.
char32_t without_final_form(char32_t letter) {
  return is_among(U"ךםןףץ", letter) ? letter + 1 : letter;
}

// Other marks, such as Hindi's vowel signs, are part of the spelling however loose it is.
bool is_accent(char32_t mark) {
  const bool is_hebrew_or_arabic_vowel = mark >= 0x591 && mark <= 0x6ED;
  return (mark >= 0x300 && mark <= 0x36F) || (is_hebrew_or_arabic_vowel && text::is_mark(mark));
}

// Ligatures, wide letters and Arabic's joined forms, as text that is copied from a PDF has them.
std::u32string without_printers_form(char32_t character) {
  const bool is_form = character >= 0xFB00 && character <= 0xFF5A && text::is_letter(character);
  return is_form ? text::decode(text::fold(text::encode({&character, 1})))
                 : std::u32string{character};
}

// A mark that starts a word has no letter to hide with.
std::u32string without_stray_marks(std::u32string_view entry) {
  std::u32string kept;
  for (const char32_t character : entry) {
    const bool starts_word = kept.empty() || kept.back() == U' ';
    if (!starts_word || (character != U' ' && !is_attached(character))) kept += character;
  }
  if (kept.ends_with(U' ')) kept.pop_back();
  return kept;
}

// What a keyboard has in place of a typographer's apostrophe or dash.
char32_t as_typed(char32_t sign) {
  if (is_among(U"’‘ʼ", sign)) return U'\'';
  return is_among(U"‐‑–", sign) ? U'-' : sign;
}

// Small letters keep the capital of Paris, but not those of a list that is all in capitals.
bool is_all_in_capitals(std::u32string_view entry) {
  return std::ranges::count_if(entry, text::is_capital) > 1 &&
         std::ranges::none_of(entry, text::is_small);
}

Language language_of(const Settings& settings) {
  if (!settings.language) return {};
  Result<Language> named = Language::named(*settings.language);
  return named ? *std::move(named) : Language{};
}

}  // namespace

bool is_attached(char32_t character) {
  return text::is_mark(character) || text::is_ignorable(character);
}

bool is_guessable(char32_t character) {
  return std::ranges::any_of(without_printers_form(character), [](char32_t part) {
    return text::is_letter(part) && !is_attached(part) && !is_among(U"ـʼ", part);
  });
}

Alphabet::Alphabet(const Settings& settings)
    : settings_(settings), language_(language_of(settings)), keys_(text::decode(settings.keys)) {}

std::vector<std::string> Alphabet::faces() const {
  std::vector<std::string> all;
  for (const char32_t key : keys_) all.push_back(text::encode(std::u32string{face(key)}));
  return all;
}

std::optional<char32_t> Alphabet::key_typed(char32_t letter) const {
  const std::optional<char32_t> key = key_for(letter);
  return key ? std::optional{face(*key)} : std::nullopt;
}

Layout Alphabet::lay_out(std::string_view entry) const {
  std::u32string shown = as_played(entry);
  std::u32string keys;
  for (const char32_t character : shown) {
    if (!settings_.language) {
      keys += key_typed(character).value_or(U' ');
    } else if (is_attached(character) && !keys.empty()) {
      keys += keys.back();
    } else {
      // A sign that is spelt on the device's keyboard has no key, but hides all the same.
      keys += is_guessable(character) ? key_typed(character).value_or(character) : U' ';
    }
  }
  if (!settings_.small_letters) {
    for (char32_t& character : shown) character = capital(character);
  } else if (is_all_in_capitals(shown)) {
    std::u32string lowered = text::decode(language_.lower(text::encode(shown)));
    if (lowered.size() == shown.size()) shown = std::move(lowered);
  }
  return {text::encode(shown), text::encode(keys)};
}

std::vector<std::u32string> Alphabet::letters_spelt(std::string_view entry) const {
  std::vector<std::u32string> letters;
  for (const char32_t character : as_played(entry)) {
    if (!is_attached(character) || letters.empty()) {
      const char32_t plain = small(as_typed(character));
      letters.push_back({key_for(plain).value_or(plain)});
    } else if (is_spelt(character)) {
      letters.back() += character;
    }
  }
  return letters;
}

void Alphabet::add_keys_for(std::string_view entry) {
  const bool spells = settings_.mode == Mode::spell;
  for (const char32_t character : as_played(entry)) {
    const bool is_needed =
        spells ? !is_attached(character) || is_spelt(character) : is_guessable(character);
    const char32_t letter = as_typed(character);
    if (is_needed && !key_for(letter)) insert_key(own_key(letter));
    // It is the same letter as σ, but a child who writes it should see it.
    if (spells && settings_.small_letters && character == U'ς' && !has_key(U'ς')) insert_key(U'ς');
  }
}

std::u32string Alphabet::as_played(std::string_view entry) const {
  if (!settings_.language) return text::decode(entry);
  constexpr std::u32string_view ligatures = U"œæŒÆ";
  constexpr std::u32string_view two_letters = U"oeaeOEAE";
  const bool is_french = language_.code() == "fr";
  std::u32string played;
  for (const char32_t character : text::decode(entry)) {
    if (const std::size_t at = ligatures.find(character); is_french && at < ligatures.size()) {
      played += two_letters.substr(2 * at, 2);
    } else {
      played += without_printers_form(character);
    }
  }
  return without_stray_marks(played);
}

// By way of the capital, so that ς gives σ.
char32_t Alphabet::small(char32_t letter) const {
  const char32_t big = capital(letter);
  return big == U'I' ? text::decode(language_.lower("I")).front() : text::to_lower(big);
}

char32_t Alphabet::capital(char32_t letter) const {
  // Georgian's capitals are only for headlines.
  if (letter >= U'ა' && letter <= U'ჿ') return letter;
  return letter == U'i' ? text::decode(language_.upper("i")).front() : text::to_upper(letter);
}

char32_t Alphabet::face(char32_t key) const { return settings_.small_letters ? key : capital(key); }

bool Alphabet::has_key(char32_t key) const { return is_among(keys_, key); }

std::optional<char32_t> Alphabet::key_for(char32_t letter) const {
  if (!settings_.language) {
    const std::optional<char> plain = text::plain_letter(letter);
    return plain ? std::optional{text::to_lower(*plain)} : std::nullopt;
  }
  const char32_t key = own_key(letter);
  if (has_key(key)) return key;
  return settings_.accents == Accents::strict ? std::nullopt : key_without_accents(key);
}

// The key that the letter would have to itself.
char32_t Alphabet::own_key(char32_t letter) const {
  const bool keeps_final_forms =
      settings_.accents == Accents::strict && settings_.mode == Mode::spell;
  return keeps_final_forms ? small(letter) : without_final_form(small(letter));
}

std::optional<char32_t> Alphabet::key_without_accents(char32_t letter) const {
  const std::u32string parts = text::parts_of(letter);
  if (!std::all_of(parts.begin() + 1, parts.end(), is_accent)) return std::nullopt;
  // Vietnamese ậ hides under Â, not A.
  for (std::size_t mark = 1; parts.size() > 2 && mark < parts.size(); ++mark) {
    const std::u32string key =
        text::decode(text::tidy(text::encode(std::u32string{parts[0], parts[mark]})));
    if (key.size() == 1 && has_key(key[0])) return key[0];
  }
  return has_key(parts[0]) ? std::optional{parts[0]} : std::nullopt;
}

bool Alphabet::is_spelt(char32_t mark) const {
  if (text::is_ignorable(mark)) return false;
  return settings_.accents == Accents::strict || !is_accent(mark);
}

// É goes after E, and any other letter among those of its script. The rest goes at the end.
void Alphabet::insert_key(char32_t key) {
  constexpr char32_t within_a_script = 0x20;
  const char32_t plain = without_final_form(text::parts_of(key).front());
  auto place = std::ranges::find(keys_, plain);
  if (place != keys_.end()) {
    place = std::find_if(place + 1, keys_.end(), [&](char32_t other) {
      return text::parts_of(other).front() != plain || other > key;
    });
  } else if (text::is_letter(key)) {
    const auto nearest = std::find_if(keys_.rbegin(), keys_.rend(), [key](char32_t other) {
      return other < key && key - other < within_a_script;
    });
    if (nearest != keys_.rend()) place = nearest.base();
  }
  keys_.insert(place, key);
}

}  // namespace parlour::rose
