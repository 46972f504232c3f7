#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <tuple>

#include "groups/reports/messages.hpp"
#include "rules/played.hpp"

namespace parlour::groups {

// Adds up how each word and each fact went.
class ItemTally {
 public:
  void add(int member, const Played& played);

  // The most often missed come first.
  std::vector<WordTotal> words() const;
  std::vector<FactTotal> facts() const;

 private:
  struct Count {
    int right = 0;
    int wrong = 0;
    std::vector<int> missed_by;

    void add(int member, int more_right, int more_wrong);
  };

  struct Word : Count {
    std::string spelling;
    std::map<std::string, int> wrong_answers;
  };

  struct Fact : Count {
    Millis time{};
    std::map<int, int> wrong_answers;
  };

  Word& entry_for(const std::string& spelling);

  // By folded text, so that two lists' "Paris" and "paris" are one word.
  std::map<std::string, Word> words_;
  // Folding is slow, so it is done once for each spelling.
  boost::unordered_flat_map<std::string, Word*> by_spelling_;
  boost::unordered_flat_map<std::tuple<std::string, int, int>, Fact> facts_;
};

}  // namespace parlour::groups
