#include "games/anagrams/groups.hpp"

#include <iterator>

#include "base/text.hpp"
#include "games/anagrams/reasons.hpp"
#include "rules/items.hpp"

namespace parlour::anagrams {
namespace {

void drop_repeats(Words& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

// `number` is the group's place in the host's file, for the message.
Result<Words> check_group(const Words& given, std::size_t number, const Language& language) {
  const std::string group = std::to_string(number);
  const auto fault = [&](const std::string& what) {
    return refuse(Code::bad_options, "Group " + group + " " + what);
  };

  Words words;
  for (const std::string& typed : given) {
    if (std::string word = as_stored(typed, language); !word.empty())
      words.push_back(std::move(word));
  }
  for (const std::string& word : words) {
    if (text::length(word) > max_item_length) {
      return fault("has a word of more than 200 characters. Take it out.")
          .because(Reason::long_word, {{"group", group}});
    }
    if (letters_of(word) != letters_of(words[0])) {
      return fault("has " + text::quote(word) + ", which is not an anagram of " +
                   text::quote(words[0]) + ". Correct it or take it out.")
          .because(Reason::not_anagrams, {{"group", group}, {"word", word}, {"first", words[0]}});
    }
  }
  drop_repeats(words);
  if (words.size() >= 2) return words;
  return fault("needs at least two different words. Add one, or take the group out.")
      .because(Reason::small_group, {{"group", group}});
}

Words words_in(std::string_view line) {
  Words words;
  while (!line.empty()) {
    const std::size_t length = std::min(line.find_first_of(" ,;"), line.size());
    if (length > 0) words.emplace_back(line.substr(0, length));
    line.remove_prefix(std::min(length + 1, line.size()));
  }
  return words;
}

}  // namespace

std::string as_stored(std::string_view typed, const Language& language) {
  return language.lower(text::tidy(typed));
}

std::string without_final_forms(std::string_view word) {
  // In Unicode, each comes just before its usual form.
  constexpr std::u32string_view final_forms = U"ς\u05DA\u05DD\u05DF\u05E3\u05E5";
  std::u32string letters = text::decode(word);
  for (char32_t& letter : letters) {
    if (final_forms.find(letter) != std::u32string_view::npos) ++letter;
  }
  return text::encode(letters);
}

std::u32string letters_of(std::string_view word) {
  std::u32string letters = text::decode(without_final_forms(word));
  std::ranges::sort(letters);
  return letters;
}

Shelves shelve(const GroupsByLetters& groups) {
  std::map<std::size_t, std::vector<Group>> by_length;
  for (const auto& [letters, group] : groups) by_length[letters.size()].push_back(group);
  Shelves shelves;
  for (auto& [length, same_length] : by_length) {
    shelves.push_back({static_cast<int>(length), std::move(same_length)});
  }
  return shelves;
}

Result<Shelves> gather_groups(const std::vector<Words>& given, const Language& language) {
  // The limit on a list's items counts groups; this one keeps a few huge groups within bounds.
  constexpr std::size_t max_words = 25'000;
  std::size_t word_count = 0;
  for (const Words& words : given) word_count += words.size();
  if (given.size() > max_items || word_count > max_words) {
    return refuse(Code::bad_options, "Keep to 5,000 groups and 25,000 words at most.")
        .because(Reason::too_many_groups);
  }
  if (given.empty()) {
    return refuse(Code::bad_options, "There are no groups. Add one.").because(Reason::no_groups);
  }

  GroupsByLetters groups;
  for (std::size_t at = 0; at < given.size(); ++at) {
    const Result<Words> words = check_group(given[at], at + 1, language);
    if (!words) return words.problem();
    Words& merged = groups[letters_of(words->front())].words;
    merged.insert(merged.end(), words->begin(), words->end());
  }
  for (auto& [letters, group] : groups) drop_repeats(group.words);
  return shelve(groups);
}

bool is_of_anagrams(const std::vector<ListItem>& list, const Language& language) {
  if (std::ranges::any_of(list, [](const ListItem& item) { return item.clue.has_value(); })) {
    return false;
  }
  std::map<std::u32string, int> counts;
  for (const ListItem& item : list) {
    const std::string line = as_stored(item.text, language);
    const Words words = words_in(line);
    if (words.size() > 1 && words[0] != words[1] && letters_of(words[0]) == letters_of(words[1])) {
      return true;
    }
    ++counts[letters_of(line)];
  }
  return std::ranges::all_of(counts, [](const auto& count) { return count.second > 1; });
}

Result<std::vector<Words>> groups_in(const std::vector<ListItem>& list, const Language& language) {
  std::vector<Words> groups;
  std::map<std::u32string, std::size_t> places;
  for (const ListItem& item : list) {
    Words words = words_in(as_stored(item.text, language));
    if (words.empty()) continue;
    // A file of two columns was saved as words and clues.
    for (std::string& word : words_in(as_stored(item.clue.value_or(""), language))) {
      if (letters_of(word) == letters_of(words[0])) words.push_back(std::move(word));
    }
    const auto [known, is_new] = places.try_emplace(letters_of(words[0]), groups.size());
    if (is_new) groups.emplace_back();
    std::ranges::move(words, std::back_inserter(groups[known->second]));
  }
  const auto lone = std::ranges::find(groups, std::size_t{1}, &Words::size);
  if (lone == groups.end()) return groups;
  return refuse(Code::bad_options,
                text::quote(lone->front()) +
                    " has no anagram in the list. "
                    "Put words with the same letters on each line, such as: listen, silent.")
      .because(Reason::lone_word, {{"word", lone->front()}});
}

}  // namespace parlour::anagrams
