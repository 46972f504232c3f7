#include "rooms/state/seating.hpp"

#include <algorithm>

#include "base/bare_text.hpp"
#include "base/invariant.hpp"
#include "base/text.hpp"
#include "rooms/problems.hpp"
#include "rules/seating.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_name = 60;

Problem name_too_long() { return refuse(Code::bad_name, "A name holds at most 60 characters."); }

}  // namespace

Seating::Seating(const Traits& traits, const RoomRecord& room, Match& match, ChangeTracker& changes)
    : traits_(traits), room_(room), match_(match), changes_(changes) {}

Result<std::string> Seating::written_name(const std::string& typed) const {
  // Spaces and accents can shrink a name, but not by this much.
  if (typed.size() > 100 * longest_name) return name_too_long();
  std::string name = text::tidy(typed);
  if (text::length(name) > longest_name) return name_too_long();
  if (text::fold(name).empty()) return refuse(Code::bad_name, "Give a name.");
  return match_.name_as_written(std::move(name));
}

std::optional<SeatId> Seating::seat_named(const std::string& name) const {
  const auto found = seats_by_name_.find(text::fold(name));
  return found == seats_by_name_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<SeatId> Seating::seat_named_alike(const std::string& name) const {
  const std::string bare = text::bare(name);
  if (bare.empty() || room_.rejoin != Rejoin::name) return std::nullopt;
  const auto [first, last] = seats_by_bare_name_.equal_range(bare);
  const auto found = std::find_if(first, last, [&](const auto& entry) {
    return !member(entry.second).removed && !member(entry.second).bot;
  });
  return found == last ? std::nullopt : std::optional{found->second};
}

void Seating::index_name(const std::string& name, SeatId seat) {
  seats_by_name_.emplace(text::fold(name), seat);
  seats_by_bare_name_.emplace(text::bare(name), seat);
}

Result<NameCheck> Seating::check_name(const std::string& typed) const {
  const Result<std::string> name = written_name(typed);
  if (!name) return name.problem();
  if (const auto seat = seat_named(*name)) return NameCheck{member(*seat).name, true};
  NameCheck check{*name, false};
  if (const auto seat = seat_named_alike(*name)) check.similar = member(*seat).name;
  return check;
}

Result<Joined> Seating::join(const JoinRoom& request, const Moment& moment, Random& secrets) {
  if (room_.kind == RoomKind::solo) {
    return refuse(Code::room_full, "Someone is playing alone in this room.");
  }
  const std::size_t seats_before = seats_known_;
  const Result<SeatId> seat = find_seat(request, moment);
  if (!seat) return seat.problem();

  std::string token = draw_token(secrets);
  Pass pass{.hash = hash_of(token), .seat = *seat, .issued_at = moment.date};
  if (request.key) pass.key = hash_of(*request.key);
  changes_.news.rights |= passes_.issue(std::move(pass));
  return Joined{std::move(token), *seat, member(*seat).name, index_of(*seat) < seats_before};
}

Result<SeatId> Seating::find_seat(const JoinRoom& request, const Moment& moment) {
  if (const Pass* earlier = request.key ? passes_.find_by_key(hash_of(*request.key)) : nullptr) {
    if (member(*earlier->seat).removed) return problems::removed();
    return *earlier->seat;
  }
  Result<std::string> name = written_name(request.name);
  if (!name) return name.problem();
  if (const std::optional<SeatId> seat = seat_named(*name)) return return_to(*seat);
  if (room_.locked) return refuse(Code::room_locked, "The host has locked this room.");
  return add_seat(*std::move(name), false, moment);
}

Result<SeatId> Seating::return_to(SeatId seat) {
  if (member(seat).removed) return problems::removed();
  if (freed_.erase(seat) > 0) {
    changes_.unsaved.members.insert(seat);
    changes_.news.presence = true;
  } else if (room_.rejoin == Rejoin::device || member(seat).bot) {
    return refuse(Code::name_taken,
                  "Someone here has that name. Choose another, or ask the host to free the seat.");
  }
  return seat;
}

Result<SeatId> Seating::add_seat(std::string name, bool host, const Moment& moment) {
  const SeatId seat = seat_at(seats_known_);
  Result<Changes> changes = match_.admit(moment, std::move(name), host);
  if (!changes) return changes.problem();
  note_turn(*std::move(changes));
  return seat;
}

Verdict Seating::seat_host(const std::optional<std::string>& typed, const Moment& moment) {
  invariant(seats_known_ == 0, "a host who plays takes the first seat");
  Result<std::string> name = typed ? written_name(*typed) : std::string{};
  if (!name) return name.problem();
  const Result<SeatId> seat = add_seat(*std::move(name), true, moment);
  return seat ? accept() : seat.problem();
}

std::optional<SeatId> Seating::issue_hosts_pass(const TokenHash& hash, Time date) {
  // In a new room, the only seat there can be is the host's.
  const bool is_first = changes_.unsaved.is_new && seats_known_ > 0;
  const std::optional<SeatId> seat = is_first ? seat_at(0) : passes_.hosts_seat();
  changes_.news.rights |=
      passes_.issue({.hash = hash, .seat = seat, .host = true, .issued_at = date});
  return seat;
}

Result<Actor> Seating::actor_for(const TokenHash& hash) const {
  const Pass* pass = passes_.find(hash);
  if (!pass) return refuse(Code::bad_token, "This token is not one of this room's.");
  if (!pass->seat || !member(*pass->seat).removed) return Actor{pass->seat, pass->host};
  if (pass->host) return Actor{.host = true};
  return problems::removed();
}

Verdict Seating::remove(SeatId seat, const Moment& moment) {
  if (member(seat).removed) return accept();
  member(seat).removed = true;
  note_member_changed(seat);
  note_turn(match_.tell(moment, SeatRemoved{seat}));
  return accept();
}

Verdict Seating::restore(SeatId seat, const Moment& moment) {
  if (!member(seat).removed) return accept();
  if (Verdict fits = check_space(match_.roster(), traits_, 1); !fits) return fits;
  member(seat).removed = false;
  note_member_changed(seat);
  note_turn(match_.tell(moment, SeatRestored{seat}));
  return accept();
}

Verdict Seating::free(SeatId seat) {
  if (member(seat).bot || room_.kind == RoomKind::solo) {
    return refuse(Code::out_of_range, "Nobody else can take this seat.");
  }
  note_member_changed(seat);
  freed_.insert(seat);
  passes_.revoke(seat);
  return accept();
}

Verdict Seating::rename(SeatId seat, const std::string& typed) {
  Result<std::string> name = written_name(typed);
  if (!name) return name.problem();
  if (seat_named(*name).value_or(seat) != seat) {
    return refuse(Code::name_taken, "Someone else here has that name.");
  }
  const auto is_this_seat = [&](const auto& entry) { return entry.second == seat; };
  std::erase_if(seats_by_name_, is_this_seat);
  std::erase_if(seats_by_bare_name_, is_this_seat);
  index_name(*name, seat);
  member(seat).name = *std::move(name);
  note_member_changed(seat);
  return accept();
}

void Seating::note_member_changed(SeatId seat) {
  changes_.unsaved.members.insert(seat);
  News& news = changes_.news;
  news.seats.push_back(seat);
  news.settings = news.rights = true;
  news.hosts_seat |= passes_.hosts_seat() == seat;
}

void Seating::set_online(SeatId seat, bool online, const Moment& moment) {
  if (member(seat).online == online) return;
  member(seat).online = online;
  member(seat).round_trip.reset();
  changes_.news.presence = true;
  note_turn(match_.tell(moment, online ? Notice{CameOnline{seat}} : Notice{WentOffline{seat}}));
}

void Seating::note_turn(Changes changes) {
  changes_.note(std::move(changes));
  for (const Roster& roster = match_.roster(); seats_known_ < roster.size(); ++seats_known_) {
    const Member& newcomer = roster[seats_known_];
    index_name(newcomer.name, newcomer.seat);
    changes_.unsaved.members.insert(newcomer.seat);
  }
}

MemberRecord Seating::record_of(SeatId seat) const {
  const Member& sitter = member(seat);
  return {sitter.name, sitter.bot, sitter.removed, is_freed(seat)};
}

void Seating::load(SeatId seat, const MemberRecord& record) {
  invariant(seat == seat_at(seats_known_), "seats are loaded in order");
  ++seats_known_;
  index_name(record.name, seat);
  if (record.freed) freed_.insert(seat);
}

}  // namespace parlour
