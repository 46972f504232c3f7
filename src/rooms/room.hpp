#pragma once

#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "rooms/passes.hpp"
#include "rooms/records.hpp"
#include "rules/match.hpp"

namespace parlour {

// What has happened in a room that its views may show.
struct News {
  // The shared record changed.
  bool shared = false;
  // The host changed the room itself: its lock, its picture or who sits in it.
  bool settings = false;
  // Someone came or went.
  bool presence = false;
  // A token may no longer allow what it did.
  bool rights = false;
  bool hosts_seat = false;
  std::vector<SeatId> seats;

  bool any() const { return shared || settings || presence || !seats.empty(); }
};

const Game* find_game(const Games& games, std::string_view id);

// One room's state: its game, its seats and its tokens. It knows nothing of sockets or stores,
// but keeps track of what is not saved yet and of what is news.
class Room {
 public:
  // room_records.cpp: to and from the store.
  static Result<Room> open(const Game& game, std::string code, RoomKind kind,
                           const CreateRoom& request, const Moment& moment);
  // Throws if a record is damaged.
  static Room restore(const Games& games, std::string code, const std::vector<Record>& records);
  bool has_unsaved() const;
  RoomWrite take_unsaved();
  void raise_version_ceiling(Version ceiling);
  void mark_opened(Time now) { unsaved_.opened_at = now; }

  // room_seats.cpp: getting in.
  Result<NameCheck> check_name(const std::string& typed) const;
  Result<Joined> join(const JoinRoom& request, const Moment& moment);
  Created issue_hosts_pass(std::string token, Time now);
  Result<Actor> actor_for(const std::string& hash) const;

  // room_commands.cpp: what changes a room once one is in it.
  Result<Reply> command(const std::string& hash, const json::Value& message, const Moment& moment);
  void tell(const Moment& moment, const Notice& notice);
  void set_online(SeatId seat, bool online, const Moment& moment);
  void set_round_trip(SeatId seat, RoundTrip round_trip) { member(seat).round_trip = round_trip; }
  Verdict set_picture(std::optional<std::string> bytes);
  bool allows_command(const std::string& hash, Time now) {
    return passes_.allows_command(hash, now);
  }

  News take_news() { return std::exchange(news_, {}); }

  const std::string& code() const { return code_; }
  const Head& head() const { return head_; }
  const Game& game() const { return *game_; }
  const Match& match() const { return *match_; }
  const Roster& roster() const { return match_->roster(); }
  bool is_freed(SeatId seat) const { return freed_.contains(seat); }
  RoomFacts facts() const;

  // The log is in the store. A copy is kept from when it is first asked for: `start_keeping_log`
  // holds on to all that a read from the store, begun at the same moment, will miss.
  void start_keeping_log() { log_ = unsaved_.log; }
  void add_stored_log(Log stored);
  const Log& log() const { return log_.value(); }

 private:
  struct Unsaved {
    bool is_new = false;
    bool head = false;
    bool shared = false;
    std::set<SeatId> seats;
    std::set<SeatId> places;
    Log log;
    std::optional<std::string> key;
    std::optional<std::string> picture;
    std::optional<Time> opened_at;
  };

  Room(const Game& game, std::string code, Head head, std::unique_ptr<Match> match);

  Member& member(SeatId seat) { return match_->roster().at(index_of(seat)); }
  void absorb(Changes changes);
  void enrol_new_seats();

  Result<std::string> written_name(const std::string& typed) const;
  std::optional<SeatId> seat_named(const std::string& name) const;
  Verdict seat_host(const std::optional<std::string>& typed, const Moment& moment);
  Result<SeatId> add_seat(std::string name, bool host, const Moment& moment);
  Result<SeatId> return_to(SeatId seat);
  Result<SeatId> find_seat(const JoinRoom& request, const Moment& moment);

  Verdict apply(const Actor& actor, const json::Value& message, const Moment& moment);
  Verdict obey(const Lock& lock, const Moment& moment);
  Verdict obey(const Remove& remove, const Moment& moment);
  Verdict obey(const Restore& restore, const Moment& moment);
  Verdict obey(const Free& free, const Moment& moment);
  Verdict obey(const Rename& rename, const Moment& moment);
  void note_place_changed(SeatId seat);

  const Game* game_;
  std::string code_;
  Head head_;
  std::unique_ptr<Match> match_;
  Passes passes_;
  std::set<SeatId> freed_;
  // By folded name.
  std::unordered_map<std::string, SeatId> seats_by_name_;
  std::size_t seats_enrolled_ = 0;
  std::optional<Log> log_;

  Unsaved unsaved_;
  News news_;
};

}  // namespace parlour
