#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>

namespace parlour {

using namespace std::chrono_literals;

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

inline std::optional<Time> earliest(std::initializer_list<std::optional<Time>> times) {
  std::optional<Time> first;
  for (const std::optional<Time>& time : times) {
    if (time && (!first || *time < *first)) first = time;
  }
  return first;
}

}  // namespace parlour
