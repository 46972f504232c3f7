#pragma once

#include "rooms/rooms.hpp"
#include "support/held_view.hpp"

namespace parlour::simulator {

// A second socket with the same token, which takes no patches. It is opened at the same moment as
// the first, so at any one version the two must hold the same view.
struct Twin final : SocketSink {
  void send(std::string_view text) override {
    const json::Value message = *json::parse(text);
    if (view.hear(message)) version = message.at("version");
  }
  void probe() override {}
  void close(const Problem&) override {}

  HeldView view;
  json::Value version;
  std::unique_ptr<Subscription> subscription;
};

}  // namespace parlour::simulator
