#pragma once

#include <netinet/in.h>

#include <span>
#include <string>
#include <string_view>

#include "wire/frames.hpp"
#include "wire/poller.hpp"

namespace parlour::bench {

sockaddr_in loopback(int port);
int connect_to(int port);

// One end of a WebSocket: an HTTP header, then messages. Writes block.
class Connection : public Readable {
 public:
  Connection(Poller& poller, int socket);
  Connection(const Connection&) = delete;
  ~Connection() override;

  void write(std::string_view bytes) const;

 private:
  virtual void on_header(std::string_view header) = 0;
  virtual void on_message(Opcode opcode, std::string_view payload) = 0;
  virtual void on_closed() = 0;

  void on_readable() final;
  void take_header(std::span<char>& bytes);
  void take_messages(std::span<char>& bytes);

  int socket_;
  bool upgraded_ = false;
  std::string unread_;
  std::string fragments_;
};

}  // namespace parlour::bench
