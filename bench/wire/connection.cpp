#include "wire/connection.hpp"

#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace parlour::bench {

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(static_cast<std::uint16_t>(port)),
          .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int connect_to(int port) {
  const int file = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  const sockaddr_in address = loopback(port);
  checked(connect(file, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
  return file;
}

Connection::Connection(Poller& poller, int socket) : socket_(socket) {
  const int on = 1;
  checked(setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "no delay");
  poller.watch(socket_, *this);
}

Connection::~Connection() {
  if (socket_ >= 0) close(socket_);
}

void Connection::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    bytes.remove_prefix(checked(static_cast<int>(sent), "send"));
  }
}

void Connection::on_readable() {
  static std::array<char, 1 << 16> buffer;
  const ssize_t size = recv(socket_, buffer.data(), buffer.size(), 0);
  if (size <= 0) {
    close(std::exchange(socket_, -1));
    return on_closed();
  }

  std::span<char> bytes = std::span{buffer}.first(size);
  std::string joined = std::exchange(unread_, {});
  if (!joined.empty()) bytes = joined.append(bytes.data(), bytes.size());
  if (!upgraded_) take_header(bytes);
  if (upgraded_) take_messages(bytes);
  unread_.assign(bytes.data(), bytes.size());
}

void Connection::take_header(std::span<char>& bytes) {
  constexpr std::string_view blank_line = "\r\n\r\n";
  const std::string_view text{bytes.data(), bytes.size()};
  const std::size_t end = text.find(blank_line);
  if (end == std::string_view::npos) return;

  upgraded_ = true;
  bytes = bytes.subspan(end + blank_line.size());
  on_header(text.substr(0, end));
}

void Connection::take_messages(std::span<char>& bytes) {
  while (const std::optional<Frame> frame = take_frame(bytes)) {
    if (frame->ends_message && frame->opcode != Opcode::more) {
      on_message(frame->opcode, frame->payload);
    } else {
      fragments_ += frame->payload;
      if (frame->ends_message) on_message(Opcode::more, std::exchange(fragments_, {}));
    }
  }
}

}  // namespace parlour::bench
