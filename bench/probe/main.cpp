// bench_probe PORT PAUSE_MS
//
// Asks Parlour's rooms' thread something cheap, over and over. It answers each line of standard
// input with the longest wait since the line before, in milliseconds. It is a process of its own so
// that none of the benchmark's other work counts as a wait.
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <stdexcept>

#include "wire/connection.hpp"

namespace parlour::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds time_request(int socket) {
  constexpr std::string_view request = "GET /api/v1/server HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
  const Instant began = std::chrono::steady_clock::now();
  checked(static_cast<int>(send(socket, request.data(), request.size(), MSG_NOSIGNAL)), "send");

  std::string answer;
  while (!answer.ends_with('}')) {
    std::array<char, 4096> buffer;
    const ssize_t size = recv(socket, buffer.data(), buffer.size(), 0);
    if (size <= 0) throw std::runtime_error("the server closed the connection");
    answer.append(buffer.data(), size);
  }
  if (!answer.starts_with("HTTP/1.1 200")) throw std::runtime_error(answer);
  return std::chrono::steady_clock::now() - began;
}

bool has_input(int wait_ms) {
  pollfd input{.fd = fileno(stdin), .events = POLLIN};
  return poll(&input, 1, wait_ms) > 0;
}

}  // namespace
}  // namespace parlour::bench

int main(int argc, char** argv) try {
  using namespace parlour::bench;
  if (argc != 3) throw std::runtime_error("usage: bench_probe PORT PAUSE_MS");

  const int socket = connect_to(std::stoi(argv[1]));
  const int pause_ms = std::stoi(argv[2]);
  for (std::string line; std::cin;) {
    Milliseconds longest = time_request(socket);
    while (!has_input(pause_ms)) longest = std::max(longest, time_request(socket));
    std::getline(std::cin, line);
    std::cout << longest.count() << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
