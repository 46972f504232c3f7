#include "games/anagrams/deal.hpp"

#include "games/anagrams/reasons.hpp"
#include "games/anagrams/spellings.hpp"

namespace parlour::anagrams {
namespace {

Problem no_such_length(const Shelves& shelves) {
  std::string lengths;
  for (const Shelf& shelf : shelves) {
    lengths += (lengths.empty() ? "" : ", ") + std::to_string(shelf.length);
  }
  return refuse(Code::out_of_range, "No group has that length. Choose one of " + lengths + ".")
      .because(Reason::no_such_length, {{"lengths", lengths}});
}

std::vector<Puzzle> deal_anagrams(const Shelves& shelves, int length, Random& random) {
  std::vector<Puzzle> deck;
  const auto shelf = std::ranges::find(shelves, length, &Shelf::length);
  if (shelf == shelves.end()) return deck;
  for (const Group& group : shelf->groups) {
    Puzzle& puzzle = deck.emplace_back(Puzzle{random.pick(group.words), group.words, group.bonus});
    std::erase(puzzle.anagrams, puzzle.word);
  }
  return deck;
}

// The tiles of one word must not spell another of the list, or something rude.
std::vector<Puzzle> deal_spellings(const Shared& shared, const Dictionary& dictionary,
                                   Random& random) {
  const Language language = shared.own_language();
  std::vector<Puzzle> deck;
  std::vector<TiledGroup> groups;
  for (const Shelf& shelf : shared.own_groups) {
    if (shared.setting->length != any_length && shared.setting->length != shelf.length) continue;
    for (const Group& group : shelf.groups) {
      deck.push_back({.anagrams = group.words, .clue = group.clue});
      groups.emplace_back(group, language);
    }
  }
  WordSet listed;
  listed.reserve(groups.size());
  for (const TiledGroup& group : groups)
    listed.insert(group.spellings.begin(), group.spellings.end());
  const auto is_unwanted = [&](const std::string& spelt) {
    return listed.contains(spelt) || dictionary.is_rude(spelt);
  };
  for (std::size_t at = 0; at < deck.size(); ++at) {
    deck[at].word = scramble(groups[at], is_unwanted, random);
  }
  return deck;
}

}  // namespace

const Shelves& groups_on_offer(const Shared& shared, const Dictionary& dictionary) {
  if (!shared.own_groups.empty()) return shared.own_groups;
  const bool is_everyday = shared.setting && shared.setting->vocabulary;
  return is_everyday ? dictionary.everyday : dictionary.all;
}

Result<std::vector<Puzzle>> deal(const Shared& shared, const Dictionary& dictionary,
                                 Random& random) {
  const Shelves& shelves = groups_on_offer(shared, dictionary);
  std::vector<Puzzle> deck = shared.is_spelling
                                 ? deal_spellings(shared, dictionary, random)
                                 : deal_anagrams(shelves, shared.setting->length, random);
  if (deck.empty()) return no_such_length(shelves);
  random.shuffle(deck);
  return deck;
}

}  // namespace parlour::anagrams
