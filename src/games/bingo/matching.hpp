#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace parlour::bingo {

using BareName = std::vector<std::string>;

// Tells whom a name means. Case, accents and the order of the words never count. It reads each
// text only once, so keep one for a whole deal or finale.
class NameMatcher {
 public:
  // Whether one name is the other or a short form of it, as "sean" and "Sean O." are of
  // "Seán O'Neill".
  bool same_person(const std::string& one, const std::string& other);

  // Whether a note names one or more of these people, and nobody else.
  bool names_an_owner(const std::string& note, const std::vector<std::string>& owners);

 private:
  struct Reading {
    BareName words;
    std::string run_together;
    // Only a note is read for these.
    std::optional<std::vector<BareName>> guesses;
  };

  Reading& read(const std::string& name);

  std::unordered_map<std::string, Reading> readings_;
};

}  // namespace parlour::bingo
