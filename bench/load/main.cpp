// The load generator. It takes one order a line on standard input, as JSON, and answers each with a
// line. Between orders its players stay connected and answer pings.
#include <unistd.h>

#include <array>
#include <cstdio>

#include "base/json_read.hpp"
#include "base/json_write.hpp"
#include "load/crowd.hpp"

namespace parlour::bench {
namespace {

class Input : public Readable {
 public:
  explicit Input(Poller& poller) : poller_(poller) { poller.watch(STDIN_FILENO, *this); }

  // The next order is sent only once the last is answered.
  std::optional<std::string> next_line() {
    while (open_ && !text_.ends_with('\n')) poller_.poll();
    if (!open_) return std::nullopt;
    return std::exchange(text_, {});
  }

 private:
  void on_readable() override {
    std::array<char, 1 << 16> buffer;
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    open_ = size > 0;
    if (open_) text_.append(buffer.data(), size);
  }

  Poller& poller_;
  std::string text_;
  bool open_ = true;
};

Order read_order(std::string_view line) {
  const Result<json::Value> tree = json::parse(line);
  if (!tree) throw std::runtime_error(tree.problem().message);
  Result<Order> order = json::read<Order>(*tree);
  if (!order) throw std::runtime_error(order.problem().message);
  return *std::move(order);
}

}  // namespace
}  // namespace parlour::bench

int main() try {
  using namespace parlour::bench;
  Poller poller;
  Input input{poller};
  Crowd crowd{poller};
  while (const std::optional<std::string> line = input.next_line()) {
    const Tally tally =
        std::visit([&]<class Kind>(Kind&& order) { return crowd.obey(std::forward<Kind>(order)); },
                   read_order(*line));
    std::puts(parlour::json::write(tally).c_str());
    std::fflush(stdout);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
