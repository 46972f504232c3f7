#include "rooms/live/live_room.hpp"

#include "base/invariant.hpp"
#include "rooms/problems.hpp"

namespace parlour {
namespace {

constexpr Millis idle_after = 5min;
constexpr Millis opened_at_precision = 1h;
constexpr int most_deadlines_at_once = 1000;

std::string socket_error(const json::Value& command, const Problem& problem) {
  SocketError error{.error = problem};
  const json::Value* n = command.is_object() ? command.get_object().if_contains("n") : nullptr;
  if (n && n->is_int64()) error.n = n->get_int64();
  return json::write(error);
}

}  // namespace

LiveRoom::LiveRoom(RoomPtr room, Claim claim, VersionCounter versions, RoomContext& context)
    : context_(context),
      room_(std::move(room)),
      claim_(claim),
      versions_(versions),
      attendance_(*room_, versions_, after_commit_, context),
      last_used_(context.clock.now()),
      marked_opened_at_(last_used_),
      gaps_told_(context.gaps.count(last_used_)) {}

// Deadlines are left to the room's alarm, since the next command may have been waiting since
// before one. Only after a gap, as after a restart, do they come first.
void LiveRoom::catch_up() {
  if (is_erased_) return;
  const Moment now = moment();
  if (const auto gaps = context_.gaps.count(now.now); std::exchange(gaps_told_, gaps) != gaps) {
    room_->tell(now, Restarted{});
    meet_deadlines();
  }
  attendance_.expire_requests();
  if (is_in_use()) last_used_ = now.now;
  if (last_used_ >= marked_opened_at_ + opened_at_precision) {
    room_->mark_opened(now.date);
    marked_opened_at_ = now.now;
  }
}

void LiveRoom::meet_deadlines() {
  if (is_erased_) return;
  const Moment now = moment();
  for (int turns = 0; room_->match().next_deadline().value_or(Time::max()) <= now.now; ++turns) {
    invariant(turns < most_deadlines_at_once, "a deadline moves on once it has passed");
    room_->tell(now, DeadlinePassed{});
  }
}

// A deadline keeps its room in memory, where setting the wall clock cannot move it.
bool LiveRoom::is_in_use() const {
  return !attendance_.is_empty() || room_->match().next_deadline();
}

void LiveRoom::note_use(std::optional<SeatId> seat) {
  last_used_ = context_.clock.now();
  if (seat) attendance_.note_request(*seat);
}

Result<Actor> LiveRoom::authenticate(const TokenHash& hash) {
  Result<Actor> actor = room_->seating().actor_for(hash);
  if (actor) note_use(actor->seat);
  return actor;
}

Verdict LiveRoom::check_rate(const TokenHash& hash) {
  const bool is_allowed = !context_.limits_rates ||
                          room_->seating().passes().allows_command(hash, context_.clock.now());
  return is_allowed ? accept() : problems::too_fast();
}

Result<Joined> LiveRoom::join(const JoinRoom& request) {
  if (context_.store_is_full) return problems::server_full();
  Result<Joined> joined = room_->seating().join(request, moment(), context_.secrets);
  if (joined) note_use(joined->seat);
  return joined;
}

Created LiveRoom::issue_hosts_token() {
  std::string token = draw_token(context_.secrets);
  const auto seat = room_->seating().issue_hosts_pass(hash_of(token), context_.clock.date());
  note_use(seat);
  return {room_->code().text(), std::move(token), seat};
}

Result<Reply> LiveRoom::command(const TokenHash& hash, const json::Value& message,
                                Rehearsal* rehearsal) {
  if (const Verdict allowed = check_rate(hash); !allowed) return allowed.problem();
  if (context_.store_is_full) return problems::server_full();
  Result<Reply> reply = room_->command(hash, message, moment(), rehearsal);
  if (reply && reply->result == Outcome::done) {
    reply->version = versions_.advance();
    ++context_.moves;
  }
  return reply;
}

void LiveRoom::admit(const WatcherPtr& watcher) {
  if (is_erased_) return attendance_.dismiss(watcher, problems::no_room());
  attendance_.admit(watcher);
  if (watcher->is_in_audience) note_use(std::nullopt);
}

void LiveRoom::socket_command(const WatcherPtr& watcher, const json::Value& message,
                              Rehearsal* rehearsal) {
  if (!watcher->is_in_audience) return;
  const Result<Reply> reply = command(watcher->hash, message, rehearsal);
  if (reply) {
    attendance_.send(watcher, json::write(*reply));
    // A page keeps a command as pending until it has a view as new as the reply.
    if (reply->result == Outcome::done) attendance_.owe_view(watcher);
  } else if (reply.problem().is(Code::bad_request) || reply.problem().is(Code::server_full)) {
    attendance_.send(watcher, socket_error(message, reply.problem()));
  } else {
    attendance_.dismiss(watcher, reply.problem());
  }
}

void LiveRoom::erase() {
  attendance_.dismiss_all(problems::no_room());
  is_erased_ = true;
}

// In a shared store even a read checks the claim, so that a former owner shows nothing old.
bool LiveRoom::needs_store() const {
  return room_->has_unsaved() || versions_.is_running_out() || is_erased_ || needs_claim_check_ ||
         context_.store_is_shared;
}

std::optional<PendingCommit> LiveRoom::take_pending_commit() {
  try {
    if (!fault_) return collect();
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
  return std::nullopt;
}

PendingCommit LiveRoom::collect() {
  if (is_erased_) {
    RoomWrite erasure = room_->erasure();
    erasure.claim = claim_;
    return {std::move(erasure), std::exchange(after_commit_, {})};
  }
  if (versions_.is_running_out()) room_->set_version_ceiling(versions_.reserve());
  with_commands_ = attendance_.send_views();

  PendingCommit pending;
  const bool checks_claim =
      needs_claim_check_ || (context_.store_is_shared && !after_commit_.empty());
  if (room_->has_unsaved() || checks_claim) {
    pending.write = room_->take_unsaved(context_.clock.date());
    pending.write->claim = claim_;
    needs_claim_check_ = false;
  }
  pending.after = std::exchange(after_commit_, {});
  return pending;
}

void LiveRoom::mark_saved(Claim claim) {
  claim_ = claim;
  versions_.mark_saved();
}

std::vector<AfterCommit> LiveRoom::abandon() {
  attendance_.abandon();
  return std::exchange(after_commit_, {});
}

Time LiveRoom::next_wake() const {
  return *earliest(
      {last_used_ + idle_after, room_->match().next_deadline(), attendance_.next_wake()});
}

bool LiveRoom::is_idle() const {
  return context_.clock.now() >= last_used_ + idle_after && !is_in_use();
}

}  // namespace parlour
