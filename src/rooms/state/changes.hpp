#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rooms/secrets.hpp"
#include "rooms/state/room_log.hpp"

namespace parlour {

// What has happened in a room since its views were last brought up to date.
struct News {
  // The game's shared record changed.
  bool shared = false;
  // The room itself changed: its lock, its picture, who sits in it, or its log filled up.
  bool settings = false;
  // Someone came, went or sat down.
  bool presence = false;
  // A token may no longer allow what it did.
  bool rights = false;
  // The seat that the host plays in was renamed, removed or freed.
  bool hosts_seat = false;
  std::vector<SeatId> seats;
  // The seats that the rules want a sign of life from.
  std::vector<SeatId> asked;

  bool any() const { return shared || settings || presence || !seats.empty(); }
};

// What has changed in a room since it was last handed to the store.
struct Unsaved {
  bool is_new = false;
  bool room = false;
  bool shared = false;
  std::set<SeatId> seats;
  std::set<SeatId> members;
  std::optional<TokenHash> key;
  std::optional<std::string> picture;
  std::optional<Time> opened_at;
  std::vector<std::pair<SeatId, Played>> plays;
  // By their seats in the group. RoomWrite says what each of the three means.
  std::vector<int> members_seated;
  std::vector<int> members_cleared;
  std::vector<int> members_erased;
  bool ends_invitations = false;

  bool any() const {
    return room || shared || !seats.empty() || !members.empty() || opened_at || !plays.empty();
  }
};

// Every change to a room is noted here twice: for the store, and for the views.
struct ChangeTracker {
  Unsaved unsaved;
  News news;
  RoomLog log;

  // Only a group keeps what its members played.
  bool keeps_plays = false;

  // What one turn of the rules changed.
  void note(Changes changes);
};

}  // namespace parlour
