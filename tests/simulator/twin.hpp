#pragma once

#include "rooms/rooms.hpp"
#include "support/held_view.hpp"

namespace parlour::simulator {

// A second socket with the same token, which takes no patches. It is opened at the same moment as
// the first, so the two must always hold the same view.
struct Twin final : SocketSink {
  void send(std::string_view text) override { view.hear(*json::parse(text)); }
  void probe() override {}
  void close(const Problem&) override { is_closed = true; }

  HeldView view;
  bool is_closed = false;
  std::unique_ptr<Subscription> subscription;
};

}  // namespace parlour::simulator
