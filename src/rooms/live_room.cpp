#include "rooms/live_room.hpp"

#include <stdexcept>

#include "rooms/problems.hpp"

namespace parlour {
namespace {

constexpr Millis idle_after = 5min;
constexpr Millis opened_at_precision = 1h;
constexpr Version versions_reserved = 10'000;
constexpr int most_deadlines_at_once = 1000;

}  // namespace

LiveRoom::LiveRoom(Room room, Claim first_claim, Version first, Surroundings& surroundings)
    : claim(first_claim),
      saved_version_ceiling(room.head().version_ceiling),
      surroundings_(surroundings),
      room_(std::move(room)),
      audience_(first),
      last_used_(surroundings.clock.now()),
      marked_opened_at_(last_used_) {}

void LiveRoom::catch_up() {
  if (is_erased_) return;
  const Moment now = moment();
  for (const SeatId seat : presence_.take_lapsed(now.now)) update_presence(seat);
  for (int turns = 0; room_.match().next_deadline().value_or(Time::max()) <= now.now; ++turns) {
    if (turns == most_deadlines_at_once) throw std::logic_error("a deadline does not move on");
    room_.tell(now, DeadlinePassed{});
  }
  if (!audience_.is_empty()) last_used_ = now.now;
  if (last_used_ >= marked_opened_at_ + opened_at_precision) {
    room_.mark_opened(now.now);
    marked_opened_at_ = now.now;
  }
}

void LiveRoom::digest_news() {
  const News news = room_.take_news();
  audience_.note(news, room_);
  if (!news.rights) return;
  for (const SeatId seat : news.seats) {
    if (!room_.roster()[index_of(seat)].removed && !room_.is_freed(seat)) continue;
    presence_.stop_lingering(seat);
  }
  recheck_watchers();
  for (const SeatId seat : news.seats) update_presence(seat);
  digest_news();
}

void LiveRoom::update_presence(SeatId seat) {
  room_.set_online(seat, presence_.is_online(seat), moment());
}

Result<Actor> LiveRoom::hear_from(const std::string& hash) {
  Result<Actor> actor = room_.actor_for(hash);
  if (!actor) return actor;
  last_used_ = surroundings_.clock.now();
  if (actor->seat) hear_from(*actor->seat);
  return actor;
}

void LiveRoom::hear_from(SeatId seat) {
  last_used_ = surroundings_.clock.now();
  presence_.linger(seat, last_used_);
  update_presence(seat);
}

Verdict LiveRoom::check_rate(const std::string& hash) {
  if (!surroundings_.limits_rates || room_.allows_command(hash, surroundings_.clock.now())) {
    return accept();
  }
  return problems::too_fast();
}

Result<Joined> LiveRoom::join(const JoinRoom& request) {
  if (surroundings_.store_is_full) return problems::server_full();
  Result<Joined> joined = room_.join(request, moment());
  if (joined) hear_from(joined->seat);
  return joined;
}

Result<Reply> LiveRoom::command(const std::string& hash, const json::Value& message) {
  if (const Verdict allowed = check_rate(hash); !allowed) return allowed.problem();
  if (surroundings_.store_is_full) return problems::server_full();
  Result<Reply> reply = room_.command(hash, message, moment());
  if (reply && reply->result == Outcome::done) {
    reply->version = audience_.next_version();
    ++surroundings_.moves;
  }
  return reply;
}

void LiveRoom::read_log(Errands& errands, Answer<std::monostate> then) {
  if (has_log_) return then(accept());
  awaiting_log_.push_back(std::move(then));
  if (awaiting_log_.size() > 1) return;

  room_.start_keeping_log();
  errands.run<Log>([id = claim.id](Store& store) { return store.read_log(id); },
                   [self = shared_from_this()](const Result<Log>& stored) {
                     if (stored) self->room_.add_stored_log(*stored);
                     self->has_log_ = bool{stored};
                     for (const auto& waiting : std::exchange(self->awaiting_log_, {})) {
                       waiting(stored ? accept() : stored.problem());
                     }
                   });
}

void LiveRoom::erase() {
  for (const WatcherPtr& watcher : audience_.everyone()) dismiss(watcher, problems::no_room());
  is_erased_ = true;
}

void LiveRoom::check_claim() {
  attend([this] { doubts_claim_ = true; });
}

bool LiveRoom::is_short_of_versions() const {
  // Telling the audience may take one more.
  return audience_.version() + 1 >= room_.head().version_ceiling;
}

// In a shared store even a read checks the claim, so that a former owner shows nothing old.
bool LiveRoom::needs_store() const {
  return room_.has_unsaved() || is_short_of_versions() || is_erased_ || doubts_claim_ ||
         surroundings_.store_is_shared;
}

std::optional<Parcel> LiveRoom::take_parcel() {
  try {
    if (!fault_) return pack();
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
  return std::nullopt;
}

Parcel LiveRoom::pack() {
  if (is_erased_) {
    return {RoomWrite{RoomWrite::Action::erase, room_.code(), claim}, std::exchange(letters_, {})};
  }
  if (is_short_of_versions()) room_.raise_version_ceiling(version() + versions_reserved);

  std::vector<WatcherPtr> with_early_commands;
  std::vector<Telling> tellings = audience_.tell(room_, surroundings_.clock.now());
  for (const auto& [watcher, view] : tellings) {
    if (watcher->kind != Watcher::Kind::socket) release(watcher);
    if (!watcher->early_commands.empty()) with_early_commands.push_back(watcher);
  }
  if (!tellings.empty()) send(std::move(tellings));

  Parcel parcel;
  const bool checks_claim = doubts_claim_ || (surroundings_.store_is_shared && !letters_.empty());
  if (room_.has_unsaved() || checks_claim) {
    parcel.write = room_.take_unsaved();
    parcel.write->claim = claim;
    doubts_claim_ = false;
  }
  parcel.letters = std::exchange(letters_, {});

  for (const WatcherPtr& watcher : with_early_commands) {
    for (const json::Value& message : std::exchange(watcher->early_commands, {})) {
      attend([&] { socket_command(watcher, message); });
    }
  }
  return parcel;
}

std::vector<Letter> LiveRoom::abandon() {
  for (const WatcherPtr& watcher : audience_.everyone()) {
    audience_.remove(watcher);
    watcher->room = nullptr;
    post([watcher](const Verdict&) { watcher->end(problems::unavailable()); });
  }
  return std::exchange(letters_, {});
}

Time LiveRoom::next_wake() const {
  return *earliest({last_used_ + idle_after, room_.match().next_deadline(), presence_.next_lapse(),
                    audience_.next_wake()});
}

bool LiveRoom::is_idle() const {
  return surroundings_.clock.now() >= last_used_ + idle_after && audience_.is_empty();
}

}  // namespace parlour
