#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/limits.hpp"

struct zip;

namespace parlour::lists {

// A zip file in memory, which gives up no more than max_unpacked_bytes in all.
class Archive {
 public:
  // The bytes must outlive it.
  static Result<Archive> open(std::string_view bytes);

  std::vector<std::string> names() const;
  bool holds(const std::string& name) const;
  Result<std::string> unpack(const std::string& name);

 private:
  explicit Archive(zip* opened);

  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::size_t allowance_ = max_unpacked_bytes;
};

}  // namespace parlour::lists
