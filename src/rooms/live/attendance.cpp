#include "rooms/live/attendance.hpp"

#include "rooms/problems.hpp"

namespace parlour {
namespace {

// Each is sent every view, so without a bound one token could keep the whole server busy.
constexpr std::size_t most_watchers_per_seat = 64;

}  // namespace

Attendance::Attendance(Room& room, VersionCounter& versions, std::vector<AfterCommit>& after_commit,
                       const RoomContext& context)
    : room_(room), after_commit_(after_commit), context_(context), audience_(versions) {}

void Attendance::admit(const WatcherPtr& watcher) {
  const Result<Actor> actor = room_.seating().actor_for(watcher->hash);
  if (!actor) return dismiss(watcher, actor.problem());
  if (context_.limits_rates && watcher->kind != Watcher::Kind::get &&
      audience_.count_at(actor->seat) >= most_watchers_per_seat) {
    return dismiss(watcher, refuse(Code::too_fast, "This seat is open in too many places."));
  }
  enter(watcher, *actor);
}

void Attendance::enter(const WatcherPtr& watcher, const Actor& actor) {
  watcher->actor = actor;
  audience_.add(watcher, context_.clock.now());
  if (!actor.seat) return;
  presence_.arrive(*actor.seat, *watcher);
  update_online(*actor.seat);
  note_sign_of_life(*actor.seat);
}

void Attendance::release(const WatcherPtr& watcher) {
  if (!watcher->is_in_audience) return;
  audience_.remove(watcher);
  const std::optional<SeatId> seat = watcher->actor.seat;
  if (!seat) return;

  // A page that polls is about to ask again, so its seat stays online in between.
  const Result<Actor> actor = room_.seating().actor_for(watcher->hash);
  if (watcher->kind != Watcher::Kind::socket && actor && actor->seat == seat) {
    presence_.linger(*seat, context_.clock.now());
  }
  presence_.depart(*seat, *watcher);
  update_online(*seat);
}

void Attendance::dismiss(const WatcherPtr& watcher, const Problem& why) {
  after_commit_.emplace_back(
      [watcher, why](const Verdict& saved) { watcher->end(saved ? why : saved.problem()); });
  release(watcher);
}

void Attendance::dismiss_all(const Problem& why) {
  for (const WatcherPtr& watcher : audience_.everyone()) dismiss(watcher, why);
}

void Attendance::abandon() {
  for (const WatcherPtr& watcher : audience_.everyone()) {
    audience_.remove(watcher);
    after_commit_.emplace_back(
        [watcher](const Verdict&) { watcher->end(problems::unavailable()); });
  }
}

void Attendance::note_request(SeatId seat) {
  presence_.linger(seat, context_.clock.now());
  update_online(seat);
  note_sign_of_life(seat);
}

void Attendance::ask_for_sign_of_life(SeatId seat) {
  asked_.insert(seat);
  for (const WatcherPtr& watcher : audience_.at(seat)) {
    if (watcher->kind == Watcher::Kind::poll) audience_.owe_view(watcher);
    if (const auto socket = watcher->sink.lock()) socket->probe();
  }
}

void Attendance::note_sign_of_life(SeatId seat) {
  if (asked_.erase(seat) > 0) room_.tell(context_.moment(), HeardFrom{seat});
}

void Attendance::note_round_trip(const Watcher& watcher, Millis round_trip) {
  if (const std::optional<SeatId> seat = watcher.actor.seat) {
    const std::optional<RoundTrip>& known = room_.roster()[index_of(*seat)].round_trip;
    room_.seating().set_round_trip(*seat, with_sample(known, round_trip));
  }
}

void Attendance::expire_requests() {
  for (const SeatId seat : presence_.take_lapsed(context_.clock.now())) update_online(seat);
}

void Attendance::update_online(SeatId seat) {
  room_.seating().set_linked(seat, presence_.is_linked(seat));
  room_.seating().set_online(seat, presence_.is_online(seat), context_.moment());
}

void Attendance::spread_news() {
  const News news = room_.take_news();
  audience_.note(news, room_);
  for (const SeatId seat : news.asked) ask_for_sign_of_life(seat);
  if (!news.rights) return;
  for (const SeatId seat : news.seats) {
    if (room_.roster()[index_of(seat)].removed || room_.seating().is_freed(seat)) {
      presence_.stop_lingering(seat);
    }
  }
  recheck_tokens();
  for (const SeatId seat : news.seats) update_online(seat);
  // Those who have just gone offline are news too.
  spread_news();
}

void Attendance::recheck_tokens() {
  for (const WatcherPtr& watcher : audience_.everyone()) {
    const Result<Actor> actor = room_.seating().actor_for(watcher->hash);
    if (!actor) {
      dismiss(watcher, actor.problem());
    } else if (actor->seat != watcher->actor.seat) {
      release(watcher);
      enter(watcher, *actor);
    }
  }
}

void Attendance::send(const WatcherPtr& watcher, std::string message) {
  after_commit_.emplace_back([watcher, message = std::move(message)](const Verdict& saved) {
    watcher->deliver(saved, message);
  });
}

std::vector<WatcherPtr> Attendance::send_views() {
  std::vector<ViewMessage> messages = audience_.take_messages(room_, context_.clock);
  if (messages.empty()) return {};

  std::vector<WatcherPtr> with_commands;
  for (const auto& [watcher, view] : messages) {
    if (watcher->kind != Watcher::Kind::socket) release(watcher);
    if (!watcher->waiting_commands.empty()) with_commands.push_back(watcher);
  }
  after_commit_.emplace_back([messages = std::move(messages)](const Verdict& saved) {
    for (const auto& [watcher, view] : messages) watcher->deliver(saved, *view);
  });
  return with_commands;
}

std::optional<Time> Attendance::next_wake() const {
  return earliest({presence_.next_lapse(), audience_.next_wake()});
}

}  // namespace parlour
