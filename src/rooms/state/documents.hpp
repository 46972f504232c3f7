#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rooms/store.hpp"

namespace parlour {

// Long JSON texts that a room keeps beside its game, such as a group's lists. Each is a record of
// its own, so that no turn copies or rewrites them.
class Documents {
 public:
  const std::string& get(int number) const { return texts_.at(number); }
  // An empty text erases the document.
  void put(int number, std::string text);
  std::size_t bytes() const { return bytes_; }

  void restore(const Record& record);
  void take_unsaved(std::vector<Record>& records);
  bool has_unsaved() const { return !unsaved_.empty(); }

 private:
  std::map<int, std::string> texts_;
  std::set<int> unsaved_;
  std::size_t bytes_ = 0;
};

}  // namespace parlour
