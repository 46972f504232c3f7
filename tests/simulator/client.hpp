#pragma once

#include <deque>

#include "ledger.hpp"
#include "socket.hpp"
#include "support/playbook.hpp"

namespace parlour::simulator {

struct World {
  Timeline& timeline;
  Network& network;
  Random& random;
  Disk& disk;
  Ledger& ledger;
  MoveId last_move = 0;
};

// A page: it gets into a room, plays at random, and resends what was not answered. Whatever a
// server says to it is checked as it leaves the server.
class Client : public std::enable_shared_from_this<Client> {
 public:
  // With no code, it makes a room and is its host.
  Client(World& world, const Playbook& playbook, std::string code, std::string name);
  ~Client();

  void tick(bool makes_moves);

  const std::string& code() const { return caller_.code; }
  bool is_waiting() const { return !unanswered_.empty(); }
  bool is_removed() const;

 private:
  template <class T>
  Callback<T> over_http(std::function<void(const T&)> check, std::function<void(const T&)> arrive);
  void ask_to_enter();
  void make_move();
  void send_by_post();
  void send_by_socket();
  void look_around();
  void check(const json::Value& message, std::int64_t least_version);
  void receive(const json::Value& message);

  World& world_;
  const Playbook& playbook_;
  std::string name_;
  std::string key_;
  bool uses_socket_;
  Caller caller_;
  Actor actor_;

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
