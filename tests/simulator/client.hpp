#pragma once

#include <deque>

#include "device.hpp"
#include "socket.hpp"
#include "support/playbook.hpp"

namespace parlour::simulator {

// A page: it gets into a room, plays at random, and resends what was not answered. Whatever a
// server says to it is checked as it leaves the server.
class Client : public Device {
 public:
  // With no code, it makes a room and is its host.
  Client(World& world, const Playbook& playbook, std::string code, std::string name);
  // For someone whom a group has let in. Now and then it sends one of `own_commands`, which the
  // playbook leaves to a host.
  Client(World& world, const Playbook& playbook, Caller caller, Actor actor,
         std::vector<std::string> own_commands = {});
  ~Client();

  void tick(bool makes_moves);

  const std::string& code() const { return caller_.code; }
  bool is_waiting() const { return !unanswered_.empty(); }
  bool is_removed() const;

 private:
  void ask_to_enter();
  void make_move();
  std::string draw_move(const SavedMatch& saved);
  void send_by_post();
  void send_by_socket();
  void look_around();
  void check(const json::Value& message, std::int64_t least_version);
  void receive(const json::Value& message);

  const Playbook& playbook_;
  std::string name_;
  std::string key_;
  std::string options_;
  bool uses_socket_;
  Caller caller_;
  Actor actor_;
  std::vector<std::string> own_commands_;

  std::int64_t last_n_ = 0;
  // By `n`. The host's commands to the room are not among them.
  std::map<std::int64_t, MoveId> moves_;
  std::deque<json::Value> unanswered_;
  std::int64_t last_sent_n_ = 0;
  std::int64_t version_ = 0;
  Time retries_at_;
  std::shared_ptr<Socket> socket_;
};

}  // namespace parlour::simulator
