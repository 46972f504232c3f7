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
  if (room_.group) return problems::members_only();
  const Result<std::string> name = written_name(typed);
  if (!name) return name.problem();
  if (const auto seat = seat_named(*name)) return NameCheck{member(*seat).name, true};
  NameCheck check{*name, false};
  if (const auto seat = seat_named_alike(*name)) check.similar = member(*seat).name;
  return check;
}

Result<Joined> Seating::join(const JoinRoom& request, const Moment& moment, Random& secrets) {
  if (room_.group) return problems::members_only();
  if (room_.kind == RoomKind::solo) {
    return refuse(Code::room_full, "Someone is playing alone in this room.");
  }
  if (request.watch.value_or(false) && !traits_.takes_spectators) {
    return refuse(Code::bad_request, "This game has no watching. Leave \"watch\" out.");
  }
  const std::size_t newcomers_before = newcomers_;
  const Result<SeatId> seat = find_seat(request, moment);
  if (!seat) return seat.problem();

  std::string token = draw_token(secrets);
  Pass pass{.hash = hash_of(token), .seat = *seat, .issued_at = moment.date};
  if (request.key) pass.key = hash_of(*request.key);
  issue(std::move(pass));
  return Joined{std::move(token), *seat, member(*seat).name, newcomers_ == newcomers_before};
}

Result<SeatId> Seating::find_seat(const JoinRoom& request, const Moment& moment) {
  if (const Pass* earlier = request.key ? passes_.find_by_key(hash_of(*request.key)) : nullptr) {
    if (member(*earlier->seat).removed) return problems::removed();
    return *earlier->seat;
  }
  Result<std::string> name = written_name(request.name);
  if (!name) return name.problem();
  if (const std::optional<SeatId> seat = seat_named(*name)) return return_to(*seat);
  if (room_.locked) return problems::room_locked();
  ++newcomers_;
  return request.watch.value_or(false) ? add_spectator(*name, moment)
                                       : seat_newcomer(*name, moment);
}

Result<SeatId> Seating::seat_newcomer(const std::string& name, const Moment& moment) {
  Result<SeatId> seat = add_seat(name, false, moment);
  if (seat || !seat.problem().is(Code::room_full) || room_.kind != RoomKind::standing) return seat;
  const std::optional<SeatId> unused = use_order_.first_to_give_way(match_.roster(), traits_);
  return unused ? reseat(*unused, name, moment) : seat;
}

// The seat's number is used again, because a room can keep only so many.
Result<SeatId> Seating::reseat(SeatId seat, const std::string& name, const Moment& moment) {
  Result<Changes> changes = match_.reseat(moment, seat, name);
  if (!changes) return changes.problem();
  set_name(seat, name);
  freed_.erase(seat);
  end_tokens(seat);
  note_turn(*std::move(changes));
  return seat;
}

Result<SeatId> Seating::return_to(SeatId seat) const {
  if (member(seat).removed) return problems::removed();
  if (!is_freed(seat) && (room_.rejoin == Rejoin::device || member(seat).bot)) {
    return refuse(Code::name_taken,
                  "Someone here has that name. Choose another, or ask the host to free the seat.");
  }
  return seat;
}

Result<SeatId> Seating::add_seat(std::string name, bool host, const Moment& moment, PastPtr past) {
  return note_newcomer(match_.admit(moment, std::move(name), host, std::move(past)));
}

Result<SeatId> Seating::add_spectator(std::string name, const Moment& moment) {
  return note_newcomer(match_.admit_spectator(moment, std::move(name)));
}

Result<SeatId> Seating::note_newcomer(Result<Changes> changes) {
  if (!changes) return changes.problem();
  const SeatId seat = seat_at(seats_known_);
  note_turn(*std::move(changes));
  return seat;
}

Verdict Seating::seat_host(const std::optional<std::string>& typed, const Moment& moment) {
  invariant(seats_known_ == 0, "a host who plays takes the first seat");
  Result<std::string> name = typed ? written_name(*typed) : std::string{};
  if (!name) return name.problem();
  const Result<SeatId> seat = add_seat(*std::move(name), true, moment);
  host_awaits_pass_ = bool{seat};
  return seat ? accept() : seat.problem();
}

std::optional<SeatId> Seating::issue_hosts_pass(const TokenHash& hash, Time date) {
  const bool is_first = std::exchange(host_awaits_pass_, false);
  const std::optional<SeatId> seat = is_first ? seat_at(0) : passes_.hosts_seat();
  changes_.news.rights |=
      passes_.issue({.hash = hash, .seat = seat, .host = true, .issued_at = date});
  return seat;
}

void Seating::issue(Pass pass) {
  if (pass.seat && !pass.kind && freed_.erase(*pass.seat) > 0) {
    changes_.unsaved.members.insert(*pass.seat);
    changes_.news.presence = true;
  }
  changes_.news.rights |= passes_.issue(std::move(pass));
}

Result<const Pass*> Seating::pass_for(const TokenHash& hash) const {
  const Pass* pass = passes_.find(hash);
  if (!pass) return refuse(Code::bad_token, "This token is not one of this room's.");
  if (pass->seat && member(*pass->seat).removed && !pass->host) return problems::removed();
  return pass;
}

Result<Actor> Seating::actor_for(const TokenHash& hash) const {
  const Result<const Pass*> found = pass_for(hash);
  if (!found) return found.problem();
  const Pass& pass = **found;
  if (pass.kind == PassKind::door) return problems::members_only();
  if (!pass.seat || member(*pass.seat).removed) return Actor{.host = pass.host};
  return Actor{pass.seat, pass.host, room_.kind == RoomKind::solo};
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
  Verdict fits = member(seat).spectator ? check_space_to_watch(match_.roster(), 1)
                                        : check_space(match_.roster(), match_.seats(), 1);
  if (!fits) return fits;
  member(seat).removed = false;
  note_member_changed(seat);
  note_turn(match_.tell(moment, SeatRestored{seat}));
  return accept();
}

Verdict Seating::free(SeatId seat, const Moment& moment) {
  if (member(seat).bot || room_.kind == RoomKind::solo) {
    return refuse(Code::out_of_range, "Nobody else can take this seat.");
  }
  end_tokens(seat);
  freed_.insert(seat);
  note_turn(match_.tell(moment, SeatFreed{seat}));
  return accept();
}

Verdict Seating::rename(SeatId seat, const std::string& typed) {
  if (room_.group) {
    return refuse(Code::bad_name, "Names here are the group's. Rename the member there.")
        .because(RoomReason::named_by_group);
  }
  Result<std::string> name = written_name(typed);
  if (!name) return name.problem();
  if (seat_named(*name).value_or(seat) != seat) {
    return refuse(Code::name_taken, "Someone else here has that name.");
  }
  set_name(seat, *std::move(name));
  return accept();
}

void Seating::set_name(SeatId seat, std::string name) {
  const auto is_this_seat = [&](const auto& entry) { return entry.second == seat; };
  std::erase_if(seats_by_name_, is_this_seat);
  std::erase_if(seats_by_bare_name_, is_this_seat);
  index_name(name, seat);
  member(seat).name = std::move(name);
  note_member_changed(seat);
  // Any view may show the name, so all are written again. Not in a standing room, where seats
  // change hands all the time.
  changes_.news.shared |= room_.kind != RoomKind::standing;
}

void Seating::end_tokens(SeatId seat) {
  note_member_changed(seat);
  passes_.revoke(seat);
}

void Seating::end_hosts_tokens() {
  passes_.revoke_hosts();
  changes_.unsaved.ends_invitations = changes_.unsaved.room = changes_.news.rights = true;
}

void Seating::erase(SeatId seat, const Moment& moment) {
  static_cast<void>(remove(seat, moment));
  end_tokens(seat);
  member(seat).erased = true;
  set_past(seat, nullptr);
  // The name goes last, so that the rules can find where others have written it.
  note_turn(match_.erase(moment, seat));
  set_name(seat, "");
  if (const auto ended = memberships_.extract(seat)) {
    changes_.unsaved.members_cleared.push_back(static_cast<int>(ended.mapped().member));
  } else if (traits_.is_read_by_other_rooms) {
    changes_.unsaved.members_erased.push_back(static_cast<int>(seat));
  }
}

void Seating::set_membership(SeatId seat, Membership membership) {
  if (memberships_.insert_or_assign(seat, membership).second) {
    changes_.unsaved.members_seated.push_back(static_cast<int>(membership.member));
  }
  changes_.unsaved.members.insert(seat);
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
  if (room_.kind == RoomKind::standing && use_order_.note_use(seat)) {
    changes_.unsaved.members.insert(seat);
  }
  changes_.news.presence = true;
  note_turn(match_.tell(moment, online ? Notice{CameOnline{seat}} : Notice{WentOffline{seat}}));
}

void Seating::note_turn(Changes changes) {
  changes_.note(std::move(changes));
  for (const Roster& roster = match_.roster(); seats_known_ < roster.size(); ++seats_known_) {
    const Member& newcomer = roster[seats_known_];
    index_name(newcomer.name, newcomer.seat);
    changes_.unsaved.members.insert(newcomer.seat);
    changes_.news.presence = true;
  }
}

MemberRecord Seating::record_of(SeatId seat) const {
  const Member& sitter = member(seat);
  MemberRecord record{sitter.name, sitter.bot, sitter.removed, is_freed(seat)};
  if (sitter.erased) record.erased = true;
  if (sitter.spectator) record.spectator = true;
  if (memberships_.contains(seat)) record.membership = memberships_.at(seat);
  if (room_.kind == RoomKind::standing) record.last_use = use_order_.last_use(seat);
  return record;
}

void Seating::load(SeatId seat, const MemberRecord& record) {
  invariant(seat == seat_at(seats_known_), "seats are loaded in order");
  ++seats_known_;
  index_name(record.name, seat);
  if (record.freed) freed_.insert(seat);
  if (record.membership) memberships_.emplace(seat, *record.membership);
  if (record.last_use) use_order_.load(seat, *record.last_use);
}

}  // namespace parlour
