#include "groups/reports/item_tally.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"

namespace parlour::groups {

void ItemTally::Count::add(int member, int more_right, int more_wrong) {
  right += more_right;
  wrong += more_wrong;
  if (more_wrong == 0) return;
  const auto place = std::ranges::lower_bound(missed_by, member);
  if (place == missed_by.end() || *place != member) missed_by.insert(place, member);
}

ItemTally::Word& ItemTally::entry_for(const std::string& spelling) {
  Word*& word = by_spelling_[spelling];
  if (!word) word = &words_.try_emplace(text::fold(spelling), Word{{}, spelling}).first->second;
  return *word;
}

void ItemTally::add(int member, const Played& played) {
  for (const WordResult& result : played.words) {
    Word& word = entry_for(result.word);
    word.add(member, result.right, result.wrong);
    for (const std::string& answer : result.wrong_answers) ++word.wrong_answers[answer];
  }
  for (const FactResult& result : played.facts) {
    Fact& fact = facts_[{result.operation, result.a, result.b}];
    fact.add(member, result.right, result.wrong);
    fact.time += result.time;
    for (const int answer : result.wrong_answers) ++fact.wrong_answers[answer];
  }
}

std::vector<WordTotal> ItemTally::words() const {
  std::vector<WordTotal> totals;
  totals.reserve(words_.size());
  for (const auto& [folded, word] : words_) {
    totals.push_back(
        {word.spelling, word.right, word.wrong, static_cast<int>(word.missed_by.size())});
    if (word.wrong_answers.empty()) continue;
    std::vector<Misspelling> written;
    written.reserve(word.wrong_answers.size());
    for (const auto& [value, count] : word.wrong_answers) written.push_back({value, count});
    std::ranges::stable_sort(written, std::greater{}, &Misspelling::count);
    totals.back().wrong_answers.emplace(std::move(written));
  }
  std::ranges::stable_sort(
      totals, {}, [](const WordTotal& word) { return std::pair{-word.wrong, word.right}; });
  return totals;
}

std::vector<FactTotal> ItemTally::facts() const {
  std::vector<FactTotal> totals;
  for (const auto& [key, fact] : facts_) {
    const auto& [operation, a, b] = key;
    FactTotal total{a, operation, b, fact.right, fact.wrong};
    if (fact.right > 0) total.ms = fact.time / fact.right;
    total.missed_by = static_cast<int>(fact.missed_by.size());
    for (const auto& [value, count] : fact.wrong_answers)
      total.wrong_answers.push_back({value, count});
    std::ranges::stable_sort(total.wrong_answers, std::greater{}, &WrongAnswer::count);
    totals.push_back(std::move(total));
  }
  std::ranges::sort(totals, {}, [](const FactTotal& fact) {
    return std::tuple{-fact.wrong, fact.right, std::string_view{fact.operation}, fact.a, fact.b};
  });
  return totals;
}

}  // namespace parlour::groups
