#include "games/rose/content.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace parlour {
EmbeddedFiles rose_files();
}

namespace parlour::rose {

const Categories& built_in_categories() {
  static const Categories categories = [] {
    Categories all{
        {"disney-characters"},
        {"disney-movies"},
        {"disney-princesses"},
        {"countries"},
        {"animals", true},
        {"capitals", true},
        {"fruit-and-vegetables", true},
        {"instruments", true},
    };
    const EmbeddedFiles files = rose_files();
    for (Category& category : all) category.entries = text::lines(files.at(category.id + ".txt"));
    return all;
  }();
  return categories;
}

}  // namespace parlour::rose
