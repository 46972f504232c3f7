#pragma once

#include "device.hpp"
#include "twin.hpp"

namespace parlour::simulator {

// Both ends of a socket. Messages keep their order, and a loss ends it without a word.
class Socket final : public SocketSink, public std::enable_shared_from_this<Socket> {
 public:
  using Receiver = std::function<void(const json::Value&)>;

  // `on_sent` sees each message as it leaves the server, and `on_received` if it arrives. For a
  // patch, `on_sent` sees the view that it makes.
  Socket(World& world, Receiver on_sent, Receiver on_received)
      : timeline_(world.timeline),
        network_(world.network),
        ledger_(world.ledger),
        on_sent_(std::move(on_sent)),
        on_received_(std::move(on_received)) {}

  void open(const Caller& caller, bool takes_patches) {
    travel(up_, [this, caller, takes_patches] {
      Process* server = network_.route();
      if (!server) return hang_up();
      server_life_ = server->life();
      subscription_ = server->rooms().connect(caller, weak_from_this(), takes_patches);
      if (!takes_patches) return;
      twin_ = std::make_shared<Twin>();
      twin_->subscription = server->rooms().connect(caller, twin_);
    });
  }

  void command(json::Value message) {
    travel(up_, [this, message = std::move(message)] {
      if (server_life_.expired()) return hang_up();
      subscription_->measured(2 * network_.delay());
      subscription_->command(message);
    });
  }

  void send(std::string_view text) override {
    if (!is_open_) return;
    json::Value message = *json::parse(text);
    on_sent_(twin_ && patched_.hear(message) ? check_patched(message) : message);
    travel(down_, [this, message = std::move(message)] { on_received_(message); });
  }

  void probe() override {
    travel(down_, [this] {
      travel(up_, [this] {
        if (server_life_.expired()) return hang_up();
        subscription_->note_sign_of_life();
      });
    });
  }

  void close(const Problem&) override {
    travel(down_, [this] { hang_up(); });
  }

  void hang_up() {
    is_open_ = false;
    subscription_.reset();
    twin_.reset();
  }

  bool is_open() const { return is_open_; }

 private:
  json::Value check_patched(const json::Value& message) {
    // The twin's message may be the next to leave. It gets none for a reply alone, and then a wrong
    // patch shows at the next version that both get.
    timeline_.after(0ms, [self = shared_from_this(), version = message.at("version"),
                          patched = patched_.parts] {
      if (!self->twin_ || self->twin_->version != version) return;
      self->ledger_.check_patched(patched, self->twin_->view.parts);
    });
    json::Value view = patched_.parts;
    view.get_object()["version"] = message.at("version");
    return view;
  }

  void travel(Time& lane, Task arrive) {
    lane = std::max(lane, timeline_.now() + network_.delay());
    const bool is_lost = network_.goes_wrong(300);
    timeline_.at(lane, [self = shared_from_this(), is_lost, arrive = std::move(arrive)] {
      if (is_lost) self->hang_up();
      if (self->is_open_) arrive();
    });
  }

  Timeline& timeline_;
  Network& network_;
  Ledger& ledger_;
  Receiver on_sent_;
  Receiver on_received_;
  Time up_;
  Time down_;
  bool is_open_ = true;
  std::weak_ptr<int> server_life_;
  std::unique_ptr<Subscription> subscription_;
  HeldView patched_;
  std::shared_ptr<Twin> twin_;
};

}  // namespace parlour::simulator
