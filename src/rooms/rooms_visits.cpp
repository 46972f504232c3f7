// The requests that wait for views.

#include "rooms/serving.hpp"

namespace parlour {
namespace {

// More than a token may send in one burst.
constexpr std::size_t most_early_commands = 1000;

class WatchersVisit final : public Visit {
 public:
  WatchersVisit(WatcherPtr watcher, const Lodge& lodge)
      : watcher_(std::move(watcher)), lodge_(lodge) {}

  ~WatchersVisit() override {
    watcher_->has_ended = true;
    watcher_->answer = nullptr;
    if (LiveRoom* room = watcher_->room) room->attend([&] { room->release(watcher_); });
  }

  void command(json::Value command) override {
    if (watcher_->has_ended || lodge_.is_stopping()) return;
    if (!watcher_->is_greeted) {
      // Past the bound nothing later may be applied either, so the socket goes with them.
      watcher_->early_commands.push_back(std::move(command));
      if (watcher_->early_commands.size() > most_early_commands) {
        watcher_->end(problems::too_fast());
      }
    } else if (LiveRoom* room = watcher_->room) {
      room->attend([&] { room->socket_command(watcher_, command); });
    }
  }

  void measured(Millis round_trip) override {
    if (watcher_->room) watcher_->room->measured(*watcher_, round_trip);
  }

  bool wants_round_trips() const override {
    return watcher_->room && watcher_->room->room().match().wants_round_trips();
  }

 private:
  WatcherPtr watcher_;
  const Lodge& lodge_;
};

WatcherPtr watch(Lodge& lodge, const Caller& caller, Watcher wanted) {
  auto watcher = std::make_shared<Watcher>(std::move(wanted));
  watcher->hash = hash_of(caller.token);
  watcher->address = caller.address;
  with_callers_room(lodge, caller, [watcher](const Result<LiveRoom*>& found) {
    if (!found) return watcher->end(found.problem());
    if (watcher->has_ended) return;
    LiveRoom& room = **found;
    room.attend([&] { room.admit(watcher); });
    if (room.fault()) watcher->end(problems::unavailable());
  });
  return watcher;
}

}  // namespace

void Rooms::view(const Caller& caller, Answer<std::string> answer) {
  watch(*lodge_, caller, {.kind = Watcher::Kind::glance, .answer = std::move(answer)});
}

std::unique_ptr<Visit> Rooms::view_after(const Caller& caller, Version after,
                                         Answer<std::string> answer) {
  Watcher poll{.kind = Watcher::Kind::poll, .seen = after, .answer = std::move(answer)};
  return std::make_unique<WatchersVisit>(watch(*lodge_, caller, std::move(poll)), *lodge_);
}

std::unique_ptr<Visit> Rooms::connect(const Caller& caller, std::weak_ptr<Outbox> outbox) {
  Watcher socket{.kind = Watcher::Kind::socket, .outbox = std::move(outbox)};
  return std::make_unique<WatchersVisit>(watch(*lodge_, caller, std::move(socket)), *lodge_);
}

}  // namespace parlour
