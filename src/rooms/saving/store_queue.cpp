#include "rooms/saving/store_queue.hpp"

#include <utility>

namespace parlour {

void StoreQueue::attempt(bool is_large, Task job, Task then) {
  using Fault = std::optional<std::string>;
  auto run = [job = std::move(job)]() -> Fault {
    try {
      job();
      return std::nullopt;
    } catch (const std::exception& error) {
      return error.what();
    }
  };
  auto finish = [this, then = std::move(then)](const Result<Fault>& fault) {
    if (*fault) warn_("a room or a list cannot be read: " + **fault);
    then();
  };
  is_large ? read_aside<Fault>(std::move(run), std::move(finish)) : finish(run());
}

void StoreQueue::note_saved() {
  if (std::exchange(is_failing_, false)) warn_("the database works again");
  last_heard_ = clock_.now();
}

void StoreQueue::note_failure(const std::string& cause) {
  if (!std::exchange(is_failing_, true)) warn_("moves cannot be saved: " + cause);
  last_heard_ = clock_.now();
}

void StoreQueue::note_unread(const std::string& cause) {
  if (std::exchange(last_unread_, cause) != cause) warn_("results cannot be read: " + cause);
}

void StoreQueue::check_health(Callback<std::monostate> answer) {
  if (clock_.now() - last_heard_ < 1s) {
    return answer(is_failing_ ? problems::unavailable() : accept());
  }
  if (!awaiting_health_.add({}, std::move(answer))) return;

  const auto probe = [](Store& store) {
    store.probe();
    return std::monostate{};
  };
  run<std::monostate>(probe, [this](const Verdict& health) {
    if (health) note_saved();
    awaiting_health_.finish({}, health);
  });
}

}  // namespace parlour
