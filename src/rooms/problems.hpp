#pragma once

#include "base/problem.hpp"

// What several parts of the room layer refuse with.
namespace parlour::problems {

inline Problem no_room() { return refuse(Code::no_room, "No room has that code."); }

inline Problem removed() {
  return refuse(Code::removed, "The host has removed this seat from the room.");
}

inline Problem room_locked() { return refuse(Code::room_locked, "The host has locked this room."); }

inline Problem too_fast() {
  return refuse(Code::too_fast, "That is too many commands at once. Wait, then send it again.");
}

inline Problem unavailable() {
  return refuse(Code::unavailable, "The server cannot save just now. Send it again.");
}

// A write was left out of a commit that went through, because the room, its code or its key now
// belongs to someone else.
inline Problem claim_lapsed() { return unavailable().because(RoomReason::claim_lapsed); }

inline Problem key_reused() {
  return refuse(Code::bad_request, "This key was used for another request. Use a new one.")
      .because(RoomReason::key_reused);
}

inline Problem members_only() {
  return refuse(Code::members_only, "Only the group's members can do that. Sign in to it first.");
}

inline Problem server_full() {
  return refuse(Code::server_full, "The server has no space left. Delete some old rooms.");
}

}  // namespace parlour::problems
