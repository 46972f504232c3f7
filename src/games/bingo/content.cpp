#include "games/bingo/content.hpp"

#include "base/embedded.hpp"
#include "base/json_read.hpp"

namespace parlour {
EmbeddedFiles bingo_files();
}

namespace parlour::bingo {

// Rooms deal the English. The page reads the same file for the other languages.
const Items& built_in_facts() {
  static const Items facts = [] {
    using Translations = std::map<std::string, std::string>;
    const std::string_view file = bingo_files().at("facts.json");
    Items all;
    for (const Translations& fact : json::restore<std::vector<Translations>>(file)) {
      all.push_back({fact.at("en")});
    }
    return all;
  }();
  return facts;
}

}  // namespace parlour::bingo
