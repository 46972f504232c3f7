#include "rooms/live_room.hpp"
#include "rooms/problems.hpp"

namespace parlour {
namespace {

// Each is sent every view, so without a bound one token could keep the whole server busy.
constexpr std::size_t most_watchers_per_seat = 64;

std::string socket_error(const json::Value& command, const Problem& problem) {
  SocketError error{.error = problem};
  const json::Value* n = command.is_object() ? command.get_object().if_contains("n") : nullptr;
  if (n && n->is_int64()) error.n = n->get_int64();
  return json::write(error);
}

}  // namespace

void LiveRoom::admit(const WatcherPtr& watcher) {
  const Result<Actor> actor = is_erased_ ? problems::no_room() : room_.actor_for(watcher->hash);
  if (!actor) return dismiss(watcher, actor.problem());
  if (surroundings_.limits_rates && watcher->kind != Watcher::Kind::glance &&
      audience_.count_at(actor->seat) >= most_watchers_per_seat) {
    return dismiss(watcher, refuse(Code::too_fast, "This seat is open in too many places."));
  }
  last_used_ = surroundings_.clock.now();
  enter(watcher, *actor);
}

void LiveRoom::enter(const WatcherPtr& watcher, const Actor& actor) {
  watcher->room = this;
  watcher->actor = actor;
  audience_.add(watcher, surroundings_.clock.now());
  if (!actor.seat) return;
  presence_.arrive(*actor.seat);
  update_presence(*actor.seat);
}

void LiveRoom::release(const WatcherPtr& watcher) {
  if (!watcher->room) return;
  watcher->room = nullptr;
  audience_.remove(watcher);
  const std::optional<SeatId> seat = watcher->actor.seat;
  if (!seat) return;

  const Result<Actor> actor = room_.actor_for(watcher->hash);
  if (watcher->kind != Watcher::Kind::socket && actor && actor->seat == seat) hear_from(*seat);
  presence_.depart(*seat);
  update_presence(*seat);
}

void LiveRoom::dismiss(const WatcherPtr& watcher, const Problem& why) {
  post([watcher, why](const Verdict& saved) { watcher->end(saved ? why : saved.problem()); });
  release(watcher);
}

void LiveRoom::send(const WatcherPtr& watcher, std::string message) {
  post([watcher, message = std::move(message)](const Verdict& saved) {
    watcher->deliver(saved, message);
  });
}

void LiveRoom::send(std::vector<Telling> tellings) {
  post([tellings = std::move(tellings)](const Verdict& saved) {
    for (const auto& [watcher, view] : tellings) watcher->deliver(saved, *view);
  });
}

void LiveRoom::recheck_watchers() {
  for (const WatcherPtr& watcher : audience_.everyone()) {
    const Result<Actor> actor = room_.actor_for(watcher->hash);
    if (!actor) {
      dismiss(watcher, actor.problem());
    } else if (actor->seat != watcher->actor.seat) {
      release(watcher);
      enter(watcher, *actor);
    }
  }
}

void LiveRoom::socket_command(const WatcherPtr& watcher, const json::Value& message) {
  if (!watcher->room) return;
  const Result<Reply> reply = command(watcher->hash, message);
  if (reply) {
    send(watcher, json::write(*reply));
    // A page keeps a command as pending until it has a view as new as the reply.
    if (reply->result == Outcome::done) audience_.owe_view(watcher);
  } else if (reply.problem().is(Code::bad_request) || reply.problem().is(Code::server_full)) {
    send(watcher, socket_error(message, reply.problem()));
  } else {
    dismiss(watcher, reply.problem());
  }
}

void LiveRoom::measured(const Watcher& watcher, Millis round_trip) {
  if (const std::optional<SeatId> seat = watcher.actor.seat) {
    room_.set_round_trip(*seat,
                         with_sample(room_.roster()[index_of(*seat)].round_trip, round_trip));
  }
}

}  // namespace parlour
