#include "rooms/requests/subscription.hpp"

#include "rooms/cache/socket_commands.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {

struct Subscription::Attached : Watcher {
  LiveRoom* admitted_to = nullptr;

  // A room stays in memory for as long as it has an audience.
  LiveRoom* room() const { return is_in_audience ? admitted_to : nullptr; }
};

std::shared_ptr<Subscription::Attached> Subscription::attach(RoomCache& cache, const Caller& caller,
                                                             Watcher wanted) {
  auto watcher = std::make_shared<Attached>(Attached{std::move(wanted)});
  watcher->hash = hash_of(caller.token);
  watcher->address = caller.address;
  with_callers_room(cache, caller, [&cache, watcher](const Result<LiveRoom*>& found) {
    if (!found) return watcher->end(found.problem());
    if (watcher->has_ended) return;
    LiveRoom& room = **found;
    watcher->admitted_to = &room;
    cache.update(room, [&] { room.admit(watcher); });
    if (room.fault()) watcher->end(problems::unavailable());
  });
  return watcher;
}

void Subscription::view_once(RoomCache& cache, const Caller& caller, Callback<std::string> answer) {
  attach(cache, caller, {.kind = Watcher::Kind::get, .answer = std::move(answer)});
}

Subscription::Subscription(RoomCache& cache, const Caller& caller, Watcher wanted)
    : cache_(cache), watcher_(attach(cache, caller, std::move(wanted))) {}

// NOLINTNEXTLINE(bugprone-exception-escape): shared_from_this cannot fail for a cached room.
Subscription::~Subscription() {
  watcher_->has_ended = true;
  watcher_->answer = nullptr;
  if (LiveRoom* room = watcher_->room()) {
    cache_.update(*room, [&] { room->attendance().release(watcher_); });
  }
}

void Subscription::command(json::Value command) {
  if (watcher_->has_ended || cache_.is_stopping()) return;
  take_socket_command(cache_, watcher_->room(), watcher_, std::move(command));
}

void Subscription::measured(Millis round_trip) {
  if (LiveRoom* room = watcher_->room()) room->attendance().note_round_trip(*watcher_, round_trip);
}

void Subscription::note_sign_of_life() {
  LiveRoom* room = watcher_->room();
  const std::optional<SeatId> seat = watcher_->actor.seat;
  if (!room || !seat || cache_.is_stopping()) return;
  cache_.update(*room, [&] { room->attendance().note_sign_of_life(*seat); });
}

Time Subscription::now() const {
  const Clock& clock = cache_.context().clock;
  LiveRoom* room = watcher_->room();
  return room ? clock.now() + room->room().clock().lead() : clock.date();
}

bool Subscription::wants_round_trips() const {
  LiveRoom* room = watcher_->room();
  return room && room->room().match().wants_round_trips();
}

}  // namespace parlour
