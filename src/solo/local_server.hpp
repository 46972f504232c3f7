#pragma once

#include <memory>

#include "rooms/rooms.hpp"
#include "solo/page_store.hpp"
#include "solo/task_queue.hpp"

namespace parlour::solo {

// The room layer with no network and no disk: each Step goes in as JSON, and its Effects come out.
class LocalServer {
 public:
  explicit LocalServer(Games games) : games_(std::move(games)) {}

  std::string step(std::string_view step);

 private:
  class Socket;

  void handle(Start& start);
  void handle(Request& request);
  void handle(Send& send);
  void handle(Close& close);
  void handle(Wake&) {}

  Games games_;
  TaskQueue tasks_;
  Effects effects_;
  std::optional<PageStore> store_;
  std::optional<Rooms> rooms_;
  std::map<int, std::shared_ptr<Socket>> sockets_;
};

}  // namespace parlour::solo
