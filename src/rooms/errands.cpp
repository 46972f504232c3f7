#include "rooms/errands.hpp"

#include <utility>

namespace parlour {

void Errands::note_saved() {
  if (std::exchange(is_failing_, false)) warn_("the database works again");
  last_heard_ = clock_.now();
}

void Errands::note_failure(const std::string& cause) {
  if (!std::exchange(is_failing_, true)) warn_("moves cannot be saved: " + cause);
  last_heard_ = clock_.now();
}

void Errands::check_health(Answer<std::monostate> answer) {
  if (std::chrono::abs(clock_.now() - last_heard_) < 1s) {
    return answer(is_failing_ ? problems::unavailable() : accept());
  }
  awaiting_health_.push_back(std::move(answer));
  if (awaiting_health_.size() > 1) return;

  const auto probe = [](Store& store) {
    store.probe();
    return std::monostate{};
  };
  run<std::monostate>(probe, [this](const Verdict& health) {
    if (health) note_saved();
    for (const auto& waiting : std::exchange(awaiting_health_, {})) waiting(health);
  });
}

}  // namespace parlour
