#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <cstddef>
#include <fstream>

namespace parlour::lists::testing {

// While it lives, the process may grow by no more than `bytes`: past that, allocations fail.
class MemoryCap {
 public:
  explicit MemoryCap(std::size_t bytes) {
    std::size_t pages_in_use = 0;
    std::ifstream{"/proc/self/statm"} >> pages_in_use;
    getrlimit(RLIMIT_AS, &before_);
    const rlimit capped{pages_in_use * getpagesize() + bytes, before_.rlim_max};
    setrlimit(RLIMIT_AS, &capped);
  }
  MemoryCap(const MemoryCap&) = delete;
  MemoryCap& operator=(const MemoryCap&) = delete;
  ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

 private:
  rlimit before_{};
};

}  // namespace parlour::lists::testing
