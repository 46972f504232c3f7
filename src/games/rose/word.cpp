#include "games/rose/word.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/rose/languages.hpp"

namespace parlour::rose {
namespace {

constexpr char32_t no_key = U' ';

bool holds(std::u32string_view keys, char32_t key) {
  return keys.find(key) != std::u32string_view::npos;
}

Layout layout_of(const Word& word) {
  static const Settings a_to_z;
  static const Alphabet plain{a_to_z};
  return word.layout ? *word.layout : plain.lay_out(word.answer);
}

}  // namespace

// Every move asks for these several times, so A to Z does without the whole layout.
std::u32string Word::keys() const {
  if (layout) return text::decode(layout->keys);
  std::u32string keys = text::decode(answer);
  for (char32_t& character : keys) character = text::plain_letter(character).value_or(no_key);
  return keys;
}

std::u32string Word::hits() const {
  std::u32string found = text::decode(tried);
  std::erase_if(found, [wanted = keys()](char32_t key) { return !holds(wanted, key); });
  return found;
}

std::u32string Word::misses() const {
  std::u32string missed = text::decode(tried);
  std::erase_if(missed, [wanted = keys()](char32_t key) { return holds(wanted, key); });
  return missed;
}

int Word::petals() const {
  return full_bloom - static_cast<int>(spelling ? spelling->wrong.size() : misses().size());
}

Phase Word::phase() const {
  if (spelling && spelling->is_done) return Phase::won;
  if (spelling ? spelling->wrong.empty() : tried.empty()) return Phase::ready;
  if (petals() == 0) return Phase::lost;
  if (spelling) return Phase::guessing;
  const auto is_found = [pressed = text::decode(tried)](char32_t key) {
    return key == no_key || holds(pressed, key);
  };
  return std::ranges::all_of(keys(), is_found) ? Phase::won : Phase::guessing;
}

Pattern Word::pattern() const {
  const Layout whole = layout_of(*this);
  const std::u32string characters = text::decode(whole.shown);
  const std::u32string hidden_by = text::decode(whole.keys);
  const std::u32string pressed = text::decode(tried);
  const bool shows_all = has_ended();

  Pattern pattern;
  std::u32string shown;
  std::size_t letters = 0;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const bool is_new_letter = at == 0 || !is_attached(characters[at]);
    if (is_new_letter) ++letters;
    const bool is_given = hidden_by[at] == no_key;
    const bool is_found = spelling ? std::ranges::binary_search(spelling->right, letters - 1)
                                   : holds(pressed, hidden_by[at]);
    if (is_given && characters[at] != U' ') pattern.given.push_back(shown.size());
    if (!is_given && !is_found && shows_all) pattern.unfound.push_back(shown.size());
    if (is_given || is_found || shows_all) {
      shown += characters[at];
    } else if (is_new_letter) {
      shown += U'_';
    }
  }
  pattern.text = text::encode(shown);
  const std::size_t first_hidden = hidden_by.find_first_not_of(no_key);
  pattern.right_to_left =
      first_hidden < characters.size() && is_right_to_left(characters[first_hidden]);
  return pattern;
}

}  // namespace parlour::rose
