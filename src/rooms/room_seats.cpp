#include "base/text.hpp"
#include "rooms/problems.hpp"
#include "rooms/room.hpp"
#include "rooms/secrets.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_name = 60;

Problem name_too_long() { return refuse(Code::bad_name, "A name holds at most 60 characters."); }

}  // namespace

Result<std::string> Room::written_name(const std::string& typed) const {
  // Spaces and accents can shrink a name, but not by this much.
  if (typed.size() > 100 * longest_name) return name_too_long();
  std::string name = text::tidy(typed);
  if (text::length(name) > longest_name) return name_too_long();
  if (text::fold(name).empty()) return refuse(Code::bad_name, "Give a name.");
  return match_->name_as_written(std::move(name));
}

std::optional<SeatId> Room::seat_named(const std::string& name) const {
  const auto found = seats_by_name_.find(text::fold(name));
  return found == seats_by_name_.end() ? std::nullopt : std::optional{found->second};
}

Result<NameCheck> Room::check_name(const std::string& typed) const {
  const Result<std::string> name = written_name(typed);
  if (!name) return name.problem();
  const std::optional<SeatId> seat = seat_named(*name);
  return seat ? NameCheck{roster()[index_of(*seat)].name, true} : NameCheck{*name, false};
}

Result<Joined> Room::join(const JoinRoom& request, const Moment& moment) {
  if (head_.kind == RoomKind::solo) {
    return refuse(Code::room_full, "Someone is playing alone in this room.");
  }
  const std::size_t seats_before = roster().size();
  const Result<SeatId> seat = find_seat(request, moment);
  if (!seat) return seat.problem();

  std::string token = draw_token(moment.random);
  Pass pass{.hash = hash_of(token), .seat = *seat, .issued_at = moment.now};
  if (request.key) pass.key = hash_of(*request.key);
  news_.rights |= passes_.issue(std::move(pass));
  return Joined{std::move(token), *seat, member(*seat).name, index_of(*seat) < seats_before};
}

Result<SeatId> Room::find_seat(const JoinRoom& request, const Moment& moment) {
  if (const Pass* earlier = request.key ? passes_.find_by_key(hash_of(*request.key)) : nullptr) {
    if (member(*earlier->seat).removed) return problems::removed();
    return *earlier->seat;
  }
  Result<std::string> name = written_name(request.name);
  if (!name) return name.problem();
  if (const std::optional<SeatId> seat = seat_named(*name)) return return_to(*seat);
  if (head_.locked) return refuse(Code::room_locked, "The host has locked this room.");
  return add_seat(*std::move(name), false, moment);
}

Result<SeatId> Room::return_to(SeatId seat) {
  if (member(seat).removed) return problems::removed();
  if (freed_.erase(seat) > 0) {
    unsaved_.places.insert(seat);
    news_.presence = true;
  } else if (head_.rejoin == Rejoin::device || member(seat).bot) {
    return refuse(Code::name_taken,
                  "Someone here has that name. Choose another, or ask the host to free the seat.");
  }
  return seat;
}

Result<SeatId> Room::add_seat(std::string name, bool host, const Moment& moment) {
  const SeatId seat = seat_at(roster().size());
  Result<Changes> changes = match_->admit(moment, std::move(name), host);
  if (!changes) return changes.problem();
  absorb(*std::move(changes));
  return seat;
}

Verdict Room::seat_host(const std::optional<std::string>& typed, const Moment& moment) {
  Result<std::string> name = typed ? written_name(*typed) : std::string{};
  if (!name) return name.problem();
  const Result<SeatId> seat = add_seat(*std::move(name), true, moment);
  return seat ? accept() : seat.problem();
}

Created Room::issue_hosts_pass(std::string token, Time now) {
  // In a new room, the only seat there can be is the host's.
  const bool is_first = unsaved_.is_new && !roster().empty();
  const std::optional<SeatId> seat = is_first ? seat_at(0) : passes_.hosts_seat();
  news_.rights |=
      passes_.issue({.hash = hash_of(token), .seat = seat, .host = true, .issued_at = now});
  return {code_, std::move(token), seat};
}

Result<Actor> Room::actor_for(const std::string& hash) const {
  const Pass* pass = passes_.find(hash);
  if (!pass) return refuse(Code::bad_token, "This token is not one of this room's.");
  if (!pass->seat || !roster().at(index_of(*pass->seat)).removed) {
    return Actor{pass->seat, pass->host};
  }
  if (pass->host) return Actor{.host = true};
  return problems::removed();
}

}  // namespace parlour
