#include "games/anagrams/content.hpp"

#include "base/embedded.hpp"
#include "base/json_read.hpp"

namespace parlour {
EmbeddedFiles anagrams_files();
}

namespace parlour::anagrams {

const Shelves& built_in_groups() {
  static const Shelves shelves = [] {
    const EmbeddedFiles files = anagrams_files();
    GroupsByLetters groups;
    for (const Words& words : json::restore<std::vector<Words>>(files.at("groups.json"))) {
      groups[letters_of(words.at(0))].words = words;
    }
    for (const std::string& word : json::restore<Words>(files.at("bonus.json"))) {
      groups.at(letters_of(word)).bonus.push_back(word);
    }
    return shelve(groups);
  }();
  return shelves;
}

}  // namespace parlour::anagrams
