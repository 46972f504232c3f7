#pragma once

#include <chrono>

namespace parlour {

using namespace std::chrono_literals;

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

}  // namespace parlour
