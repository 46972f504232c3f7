#pragma once

#include <functional>
#include <string>

#include "net/budget.hpp"
#include "net/http.hpp"
#include "net/limits.hpp"
#include "rooms/ports.hpp"

namespace parlour {
struct ListRequest;
}

namespace parlour::net {

// Runs `job` on another thread, and `then` back on the rooms' thread.
using Background = std::function<void(Task job, Task then)>;

// Reads uploaded lists one at a time, away from the rooms. It refuses when too many wait.
class ListReader {
 public:
  explicit ListReader(Background background) : background_(std::move(background)) {}

  void read(std::string bytes, const ListRequest& request, Callback<Response> answer);

 private:
  Background background_;
  Budget waiting_{limits::waiting_list_bytes};
};

}  // namespace parlour::net
