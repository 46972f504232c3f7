#include "games/anagrams/spellings.hpp"

#include "base/characters.hpp"
#include "base/text.hpp"
#include "games/anagrams/reasons.hpp"

namespace parlour::anagrams {
namespace {

bool is_tile(std::string_view sign) {
  const char32_t first = text::decode(sign).front();
  return (text::is_letter(first) || text::is_digit(first)) && !text::is_ignorable(first);
}

std::string run_together(const Words& tiles) {
  std::string word;
  for (const std::string& tile : tiles) word += tile;
  return word;
}

Verdict check_tiles(const std::string& entry, std::size_t count) {
  if (count == 0) {
    return refuse(Code::bad_options,
                  text::quote(entry) + " has no letters to make tiles of. Take it out.")
        .because(Reason::no_tiles, {{"word", entry}});
  }
  if (count <= max_tiles) return accept();
  const std::string limit = std::to_string(max_tiles);
  return refuse(Code::bad_options, text::quote(entry) + " has more than " + limit +
                                       " letters. Shorten it, or take it out.")
      .because(Reason::too_many_tiles, {{"word", entry}, {"limit", limit}});
}

}  // namespace

Words tiles_of(std::string_view entry, const Language& language) {
  std::u32string small = text::decode(as_stored(entry, language));
  std::erase_if(small, text::is_ignorable);
  Words tiles = text::graphemes(text::encode(small));
  std::erase_if(tiles, [](const std::string& sign) { return !is_tile(sign); });
  // Outside Turkish, İ in lower case has a second dot, which no keyboard has.
  std::ranges::replace(tiles, std::string{"i\u0307"}, std::string{"i"});
  return tiles;
}

std::string spelling_of(std::string_view entry, const Language& language) {
  return without_final_forms(run_together(tiles_of(entry, language)));
}

std::string blanks_for(std::string_view entry) {
  std::string blanks;
  for (const std::string& sign : text::graphemes(entry)) blanks += is_tile(sign) ? "•" : sign;
  return blanks;
}

Result<Shelves> gather_spellings(const std::vector<WordEntry>& given, const Language& language) {
  const Result<Items> items = gather_words(given);
  if (!items) return items.problem();
  if (items->empty()) {
    return refuse(Code::bad_options, "The list has no words. Add one.").because(Reason::no_words);
  }

  std::map<std::size_t, std::map<std::pair<Words, std::string>, Group>> by_length;
  for (const Item& item : *items) {
    Words tiles = tiles_of(item.text, language);
    if (const Verdict fits = check_tiles(item.text, tiles.size()); !fits) return fits.problem();
    std::ranges::transform(tiles, tiles.begin(), without_final_forms);
    std::ranges::sort(tiles);
    Group& group = by_length[tiles.size()][{tiles, item.clue.value_or("")}];
    group.words.push_back(item.text);
    group.clue = item.clue;
  }

  Shelves shelves;
  for (auto& [length, groups] : by_length) {
    shelves.push_back({static_cast<int>(length)});
    for (auto& [key, group] : groups) shelves.back().groups.push_back(std::move(group));
  }
  return shelves;
}

TiledGroup::TiledGroup(const Group& group, const Language& language)
    : tiles(tiles_of(group.words.front(), language)),
      spellings{without_final_forms(run_together(tiles))} {
  for (std::size_t at = 1; at < group.words.size(); ++at) {
    spellings.push_back(spelling_of(group.words[at], language));
  }
  std::ranges::sort(spellings);
}

std::string scramble(TiledGroup& group, const std::function<bool(const std::string&)>& is_unwanted,
                     Random& random) {
  constexpr int most_shuffles = 12;
  auto& [tiles, answers] = group;
  const auto spelt = [&] { return without_final_forms(run_together(group.tiles)); };
  for (int count = 0; count < most_shuffles; ++count) {
    random.shuffle(tiles);
    const std::string spelling = spelt();
    if (!std::ranges::binary_search(answers, spelling) && !is_unwanted(spelling)) {
      return run_together(tiles);
    }
  }
  // Each step is a new order, so one more than there are answers cannot all be answers.
  for (std::size_t step = 0; step < answers.size() && std::ranges::binary_search(answers, spelt());
       ++step) {
    std::ranges::next_permutation(tiles, {}, without_final_forms);
  }
  return run_together(tiles);
}

}  // namespace parlour::anagrams
