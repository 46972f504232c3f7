#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "rooms/state/changes.hpp"
#include "rooms/state/passes.hpp"
#include "rooms/state/records.hpp"
#include "rooms/state/use_order.hpp"

namespace parlour {

// Who sits in a room, under what name, and which tokens act for them.
class Seating {
 public:
  // The room owns all four, and outlives its seating.
  Seating(const Traits& traits, const RoomRecord& room, Match& match, ChangeTracker& changes);

  Result<NameCheck> check_name(const std::string& typed) const;
  Result<Joined> join(const JoinRoom& request, const Moment& moment, Random& secrets);
  Verdict seat_host(const std::optional<std::string>& typed, const Moment& moment);
  // Gives the seat that the host plays in, if any.
  std::optional<SeatId> issue_hosts_pass(const TokenHash& hash, Time date);
  // Seats someone who has no token yet. The name is taken as it is.
  Result<SeatId> add_seat(std::string name, bool host, const Moment& moment, PastPtr past = {});
  Result<SeatId> add_spectator(std::string name, const Moment& moment);
  // A seat that was freed is taken again.
  void issue(Pass pass);
  // The token's pass, unless it is unknown or its holder is removed.
  Result<const Pass*> pass_for(const TokenHash& hash) const;
  Result<Actor> actor_for(const TokenHash& hash) const;

  Verdict remove(SeatId seat, const Moment& moment);
  Verdict restore(SeatId seat, const Moment& moment);
  Verdict free(SeatId seat, const Moment& moment);
  Verdict rename(SeatId seat, const std::string& typed);
  void set_name(SeatId seat, std::string name);
  void end_tokens(SeatId seat);
  void end_hosts_tokens();
  // Removes the seat for good, and leaves nothing of its holder outside the log.
  void erase(SeatId seat, const Moment& moment);
  bool is_freed(SeatId seat) const { return freed_.contains(seat); }

  // In a room of a group.
  const std::map<SeatId, Membership>& memberships() const { return memberships_; }
  void set_membership(SeatId seat, Membership membership);
  void set_past(SeatId seat, PastPtr past) { member(seat).past = std::move(past); }

  void set_online(SeatId seat, bool online, const Moment& moment);
  void set_linked(SeatId seat, bool linked) { member(seat).linked = linked; }
  void set_round_trip(SeatId seat, RoundTrip round_trip) { member(seat).round_trip = round_trip; }

  // Every turn of the rules ends here, because any turn may seat a bot.
  void note_turn(Changes changes);

  Passes& passes() { return passes_; }
  const Passes& passes() const { return passes_; }
  MemberRecord record_of(SeatId seat) const;
  void load(SeatId seat, const MemberRecord& record);

 private:
  Member& member(SeatId seat) const { return match_.roster().at(index_of(seat)); }
  Result<std::string> written_name(const std::string& typed) const;
  std::optional<SeatId> seat_named(const std::string& name) const;
  std::optional<SeatId> seat_named_alike(const std::string& name) const;
  void index_name(const std::string& name, SeatId seat);
  Result<SeatId> find_seat(const JoinRoom& request, const Moment& moment);
  Result<SeatId> seat_newcomer(const std::string& name, const Moment& moment);
  Result<SeatId> reseat(SeatId seat, const std::string& name, const Moment& moment);
  Result<SeatId> return_to(SeatId seat) const;
  Result<SeatId> note_newcomer(Result<Changes> changes);
  void note_member_changed(SeatId seat);

  const Traits& traits_;
  const RoomRecord& room_;
  Match& match_;
  ChangeTracker& changes_;

  Passes passes_;
  std::set<SeatId> freed_;
  std::map<SeatId, Membership> memberships_;
  UseOrder use_order_;
  std::size_t newcomers_ = 0;
  // By folded name.
  std::unordered_map<std::string, SeatId> seats_by_name_;
  std::multimap<std::string, SeatId> seats_by_bare_name_;
  std::size_t seats_known_ = 0;
  // The host has just taken the first seat, and no pass says so yet.
  bool host_awaits_pass_ = false;
};

}  // namespace parlour
