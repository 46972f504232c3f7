#pragma once

#include <functional>
#include <string>
#include <vector>

#include "load/orders.hpp"
#include "wire/connection.hpp"

namespace parlour::bench {

// A client that connects, takes the steps of its arrival, answers pings and passes on the rest.
class Player : public Connection {
 public:
  using Listener = std::function<void(std::string_view message)>;

  Player(Poller& poller, int port, Dialect dialect, Arrival arrival, Listener listener);

  bool is_connected() const { return connected_; }
  bool is_seated() const { return connected_ && next_step_ == steps_.size(); }
  // What it is waiting for and what it heard instead, for an error's message.
  std::string predicament() const;

  void send(std::string_view message);

 private:
  void on_header(std::string_view header) override;
  void on_message(Opcode opcode, std::string_view payload) override;
  void on_closed() override;

  void send_frame(Opcode opcode, std::string_view payload);
  void take_steps(std::string_view heard);

  Dialect dialect_;
  std::vector<Step> steps_;
  Listener listener_;
  bool connected_ = false;
  std::size_t next_step_ = 0;
  std::string last_heard_;
};

bool holds(std::string_view message, std::string_view part);

}  // namespace parlour::bench
