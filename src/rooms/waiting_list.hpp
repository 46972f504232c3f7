#pragma once

#include <map>
#include <utility>
#include <vector>

#include "rooms/ports.hpp"

namespace parlour {

// Lets all who want the same thing from the store share one read of it.
template <class Key, class T>
class WaitingList {
 public:
  // True for the first to wait, who must start the read.
  [[nodiscard]] bool add(const Key& key, Callback<T> callback) {
    std::vector<Callback<T>>& callbacks = waiting_[key];
    callbacks.push_back(std::move(callback));
    return callbacks.size() == 1;
  }

  // Answers in order of arrival.
  void finish(const Key& key, const Result<T>& result) {
    const auto finished = waiting_.extract(key);
    for (const Callback<T>& callback : finished.mapped()) callback(result);
  }

  bool contains(const Key& key) const { return waiting_.contains(key); }

 private:
  std::map<Key, std::vector<Callback<T>>> waiting_;
};

}  // namespace parlour
