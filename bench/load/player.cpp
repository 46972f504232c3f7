#include "load/player.hpp"

#include <cstring>
#include <stdexcept>

namespace parlour::bench {
namespace {

constexpr std::size_t quoted_bytes = 600;

}  // namespace

bool holds(std::string_view message, std::string_view part) {
  return memmem(message.data(), message.size(), part.data(), part.size()) != nullptr;
}

Player::Player(Poller& poller, int port, Dialect dialect, Arrival arrival, Listener listener)
    : Connection(poller, connect_to(port)),
      dialect_(std::move(dialect)),
      steps_(std::move(arrival.steps)),
      listener_(std::move(listener)) {
  const std::string host = "127.0.0.1:" + std::to_string(port);
  write("GET " + arrival.path + " HTTP/1.1\r\nHost: " + host + "\r\nOrigin: http://" + host +
        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: UGFybG91ciBiZW5jaG1hcg==\r\n\r\n");
}

std::string Player::predicament() const {
  const std::string awaited =
      !connected_ || is_seated() ? "" : steps_[next_step_].await.value_or("");
  return (awaited.empty() ? "" : "awaits " + awaited + " and ") + "last heard: " + last_heard_;
}

void Player::send(std::string_view message) {
  send_frame(dialect_.binary ? Opcode::binary : Opcode::text, message);
}

void Player::send_frame(Opcode opcode, std::string_view payload) {
  static std::string frame;
  frame.clear();
  append_frame(frame, Side::client, opcode, payload);
  write(frame);
}

void Player::on_header(std::string_view header) {
  if (!header.starts_with("HTTP/1.1 101")) {
    throw std::runtime_error("a socket was refused: " + std::string{header});
  }
  connected_ = true;
  take_steps("");
}

void Player::on_message(Opcode opcode, std::string_view payload) {
  if (opcode == Opcode::ping) return send_frame(Opcode::pong, payload);
  if (opcode == Opcode::close) return on_closed();
  if (dialect_.heartbeat && payload == dialect_.heartbeat->ping) {
    return send(dialect_.heartbeat->pong);
  }

  last_heard_ = payload.substr(0, quoted_bytes);
  is_seated() ? listener_(payload) : take_steps(payload);
}

void Player::on_closed() {
  throw std::runtime_error("the server closed a socket. Its player " + predicament());
}

void Player::take_steps(std::string_view heard) {
  for (; next_step_ < steps_.size(); ++next_step_) {
    const Step& step = steps_[next_step_];
    if (step.await && !holds(heard, *step.await)) return;
    if (step.send) send(*step.send);
  }
}

}  // namespace parlour::bench
