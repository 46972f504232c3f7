#pragma once

#include <functional>
#include <string_view>

namespace parlour {

// A list that may be too long to hold. Its items are made one by one, each time it is gone through.
template <class T>
struct Series {
  using Take = std::function<void(const T&)>;

  std::function<void(const Take&)> for_each;
};

// Takes a long text, piece by piece.
using Write = std::function<void(std::string_view)>;

}  // namespace parlour
