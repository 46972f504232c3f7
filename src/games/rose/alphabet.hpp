#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "games/rose/settings.hpp"

namespace parlour::rose {

// An entry as it is played. Both texts have the same number of characters.
struct Layout {
  std::string shown;
  // The key that reveals each character, or a space for one that shows from the start.
  std::string keys;
};
BOOST_DESCRIBE_STRUCT(Layout, (), (shown, keys))

// Which key each letter hides under, and how both are written.
class Alphabet {
 public:
  explicit Alphabet(const Settings& settings);

  // The keyboard, as the player sees it.
  std::vector<std::string> faces() const;
  // The face of the key that a typed letter stands for.
  std::optional<char32_t> key_typed(char32_t letter) const;

  Layout lay_out(std::string_view entry) const;

  // One text for each character of an entry as it is played, with the marks on it. Two spellings
  // are the same if these are.
  std::vector<std::u32string> letters_spelt(std::string_view entry) const;

  // Adds a key for whatever in the entry has none.
  void add_keys_for(std::string_view entry);
  const std::u32string& keys() const { return keys_; }

 private:
  std::u32string as_played(std::string_view entry) const;
  char32_t small(char32_t letter) const;
  char32_t capital(char32_t letter) const;
  char32_t face(char32_t key) const;
  bool has_key(char32_t key) const;
  std::optional<char32_t> key_for(char32_t letter) const;
  char32_t own_key(char32_t letter) const;
  std::optional<char32_t> key_without_accents(char32_t letter) const;
  bool is_spelt(char32_t mark) const;
  void insert_key(char32_t key);

  const Settings& settings_;
  Language language_;
  std::u32string keys_;
};

// A mark or a joiner, which hides and shows with the character before it.
bool is_attached(char32_t character);

// A letter that can be hidden. Arabic's stretching stroke and the apostrophe ʼ cannot.
bool is_guessable(char32_t character);

}  // namespace parlour::rose
