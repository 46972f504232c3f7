#include "games/anagrams/content.hpp"

#include "base/embedded.hpp"
#include "base/json_read.hpp"

namespace parlour {
EmbeddedFiles anagrams_files();
}

namespace parlour::anagrams {
namespace {

Dictionary read_dictionary() {
  const EmbeddedFiles files = anagrams_files();
  GroupsByLetters all;
  for (const Words& words : json::restore<std::vector<Words>>(files.at("groups.json"))) {
    all[letters_of(words.at(0))].words = words;
  }
  for (const std::string& word : json::restore<Words>(files.at("bonus.json"))) {
    all.at(letters_of(word)).bonus.push_back(word);
  }

  GroupsByLetters everyday;
  for (const Words& words : json::restore<std::vector<Words>>(files.at("everyday.json"))) {
    const std::u32string letters = letters_of(words.at(0));
    Group& group = everyday[letters] = {words, all.at(letters).bonus};
    for (const std::string& word : all.at(letters).words) {
      if (!holds(words, word)) group.bonus.push_back(word);
    }
  }
  return {shelve(all), shelve(everyday),
          json::restore<std::vector<std::uint32_t>>(files.at("rude.json"))};
}

}  // namespace

// The hash is FNV-1a, as in tools/anagrams/rude.ts.
bool Dictionary::is_rude(std::string_view word) const {
  std::uint32_t hash = 0x811C9DC5;
  for (const char byte : word) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  return std::ranges::binary_search(rude_words, hash);
}

const Dictionary& built_in_dictionary() {
  static const Dictionary dictionary = read_dictionary();
  return dictionary;
}

}  // namespace parlour::anagrams
