#include "rooms/views/watcher.hpp"

#include <utility>

namespace parlour {

void Watcher::deliver(const Verdict& saved, const std::string& message) {
  if (!saved) return end(saved.problem());
  if (has_ended) return;
  if (kind != Kind::socket) {
    has_ended = true;
    std::exchange(answer, {})(message);
  } else if (const auto socket = sink.lock()) {
    socket->send(message);
  }
}

void Watcher::end(const Problem& why) {
  if (std::exchange(has_ended, true)) return;
  if (kind != Kind::socket) {
    std::exchange(answer, {})(why);
  } else if (const auto socket = sink.lock()) {
    socket->close(why);
  }
}

}  // namespace parlour
