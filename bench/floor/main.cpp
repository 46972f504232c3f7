// bench_floor VIEW_BYTES REPLY_BYTES
//
// The least that any server could do for a move: one read, and one write to each player. It has no
// rules, no JSON and no disk. Sockets that ask for the same path share a table. Each gets the
// command back, padded to the size of a view, and its sender gets a reply too.
#include <sys/socket.h>

#include <boost/beast/websocket/detail/hybi13.hpp>
#include <cstdio>
#include <deque>
#include <map>
#include <vector>

#include "wire/connection.hpp"

namespace parlour::bench {
namespace {

std::string_view text_after(std::string_view text, std::string_view start, char end) {
  const std::size_t at = text.find(start);
  if (at == std::string_view::npos) throw std::runtime_error("not a WebSocket request");
  text.remove_prefix(at + start.size());
  return text.substr(0, text.find(end));
}

class Relay {
 public:
  using Table = std::vector<const Connection*>;

  Relay(std::size_t view_bytes, std::size_t reply_bytes) : view_bytes_(view_bytes) {
    std::string reply = R"({"type":"reply","result":"done"})";
    reply.resize(reply_bytes, ' ');
    append_frame(frames_, Side::server, Opcode::text, reply);
    reply_frame_bytes_ = frames_.size();
  }

  Table& table(std::string_view path) { return tables_[std::string{path}]; }

  void pass_on(std::string_view command, const Connection& sender, const Table& table) {
    view_.assign(command).resize(view_bytes_, ' ');
    frames_.resize(reply_frame_bytes_);
    append_frame(frames_, Side::server, Opcode::text, view_);
    for (const Connection* player : table) {
      player->write(std::string_view{frames_}.substr(player == &sender ? 0 : reply_frame_bytes_));
    }
  }

 private:
  std::map<std::string, Table> tables_;
  std::size_t view_bytes_;
  std::size_t reply_frame_bytes_;
  std::string view_;
  // The reply, then the view.
  std::string frames_;
};

class Seat : public Connection {
 public:
  Seat(Poller& poller, int socket, Relay& relay) : Connection(poller, socket), relay_(relay) {}

 private:
  void on_header(std::string_view header) override {
    namespace handshake = boost::beast::websocket::detail;
    handshake::sec_ws_accept_type accept;
    handshake::make_sec_ws_accept(accept, text_after(header, "Sec-WebSocket-Key: ", '\r'));
    write(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Accept: " +
        std::string{accept.data(), accept.size()} + "\r\n\r\n");
    table_ = &relay_.table(text_after(header, "GET ", ' '));
    table_->push_back(this);
  }

  void on_message(Opcode opcode, std::string_view payload) override {
    if (opcode == Opcode::text) relay_.pass_on(payload, *this, *table_);
  }

  void on_closed() override {
    if (table_) std::erase(*table_, this);
  }

  Relay& relay_;
  Relay::Table* table_ = nullptr;
};

class Door : public Readable {
 public:
  Door(Poller& poller, Relay& relay)
      : poller_(poller),
        relay_(relay),
        socket_(checked(socket(AF_INET, SOCK_STREAM, 0), "socket")) {
    socklen_t size = sizeof address_;
    checked(bind(socket_, reinterpret_cast<sockaddr*>(&address_), size), "bind");
    checked(getsockname(socket_, reinterpret_cast<sockaddr*>(&address_), &size), "port");
    checked(listen(socket_, SOMAXCONN), "listen");
    poller.watch(socket_, *this);
  }

  int port() const { return ntohs(address_.sin_port); }

 private:
  void on_readable() override {
    seats_.emplace_back(poller_, checked(accept(socket_, nullptr, nullptr), "accept"), relay_);
  }

  Poller& poller_;
  Relay& relay_;
  int socket_;
  sockaddr_in address_ = loopback(0);
  std::deque<Seat> seats_;
};

}  // namespace
}  // namespace parlour::bench

int main(int argc, char** argv) try {
  using namespace parlour::bench;
  if (argc != 3) throw std::runtime_error("usage: bench_floor VIEW_BYTES REPLY_BYTES");

  Poller poller;
  Relay relay{std::stoul(argv[1]), std::stoul(argv[2])};
  Door door{poller, relay};
  std::printf("listening on http://127.0.0.1:%d\n", door.port());
  std::fflush(stdout);
  for (;;) poller.poll();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
