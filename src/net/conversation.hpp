#pragma once

#include <memory>
#include <string_view>

#include "net/service.hpp"
#include "net/timing.hpp"

namespace parlour::net {

// What is said on one WebSocket: a hello, then commands and pings. The transport derives from it.
class Conversation : public SocketSink {
 public:
  void send(std::string_view message) final;
  void probe() final;
  void close(const Problem& why) final;

 protected:
  Conversation(Service& service, const Call& call);

  void hear(std::string_view message);
  void hear_pong(std::string_view payload);
  void pass_a_second();
  // Lets go of the room. It must not be called from within `send` or `close`.
  void leave();

  bool is_subscribed() const { return subscription_ != nullptr; }

 private:
  virtual std::weak_ptr<SocketSink> as_sink() = 0;
  virtual void write_message(std::string_view message) = 0;
  virtual void write_ping(std::string_view payload) = 0;
  virtual void write_close() = 0;
  virtual void drop() = 0;

  void greet(const json::Value& hello);
  void complain(const Problem& problem);

  Service& service_;
  CodeAttempt attempt_;
  // Until the hello.
  std::unique_ptr<Caller> caller_;
  std::unique_ptr<Subscription> subscription_;
  Countdown patience_;
  PingTracker pings_;
  bool is_welcome_ = false;
  bool is_closing_ = false;
};

}  // namespace parlour::net
