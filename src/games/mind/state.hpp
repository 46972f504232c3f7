#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "base/if_any.hpp"
#include "rules/roster.hpp"

namespace parlour::mind {

inline constexpr int highest_card = 100;
inline constexpr int usual_seats = 4;
inline constexpr int most_shurikens = 3;
inline constexpr Millis first_pace = 400ms;

enum class Card : int {};
using Cards = std::vector<Card>;

inline int value_of(Card card) { return static_cast<int>(card); }

struct OwnedCard {
  Card card{};
  SeatId seat{};
  // True once it has left the hand, if a bot was playing for the seat's own player.
  IfAny<bool> stand_in;
};
BOOST_DESCRIBE_STRUCT(OwnedCard, (), (card, seat, stand_in))

// In rising order, except for a blind game's pile.
using OwnedCards = std::vector<OwnedCard>;

struct FaceDown {
  OwnedCard owned;
  // The cards that were held as it landed. Any that is lower will go beneath it.
  Cards crossed;
  // When in the level it landed, if that says something of a person's pace.
  IfAny<Millis> counted;
};
BOOST_DESCRIBE_STRUCT(FaceDown, (), (owned, crossed, counted))

BOOST_DEFINE_ENUM_CLASS(Phase, lobby, focusing, playing, voting, won, lost)
BOOST_DEFINE_ENUM_CLASS(Reward, life, shuriken)

// The first four move cards. The last four are calls to stop play, from weakest to strongest.
BOOST_DEFINE_ENUM_CLASS(Event, dealt, played, mistake, shuriken, declined, lapsed, restarted,
                        abandoned, stopped, returned, asked, dropped)

// What just happened.
struct Last {
  // One more with every event, so that a page can tell a new one, and one that it missed.
  int count = 0;
  Event event = Event::dealt;
  IfAny<SeatId> seat;
  OwnedCards laid;
  OwnedCards discarded;
  // The level that this completed, and what the team got for it.
  IfAny<int> cleared;
  IfAny<Reward> reward;
  // True if `laid` is a blind pile that has been turned over.
  IfAny<bool> turned_over;
};
BOOST_DESCRIBE_STRUCT(Last, (), (count, event, seat, laid, discarded, cleared, reward, turned_over))

struct Player {
  // In rising order. A held card is still here, so that the count gives nothing away.
  Cards hand;
  // The first so many cards of the hand are held, each until its time here.
  std::vector<Time> holds;
  bool ready = false;
  bool hesitating = false;
  bool agreed = false;
  // A bot plays this seat until its player returns.
  bool stood_in = false;
  // The last card that it played, which may still be held when the player returns.
  IfAny<Card> stand_ins_card;
  IfAny<Time> away_since;
  // Set while a card is held above this hand, until the player shows a sign of life.
  IfAny<Time> must_answer_by;
  // These two wait here while any card is held.
  IfAny<bool> gesture;
  IfAny<Event> call;
  // In the latest game.
  bool took_part = false;
  // A spectator who takes the first seat that is free between games.
  bool queued = false;

  // The lowest card that has not been played.
  std::optional<Card> next_card() const {
    return holds.size() < hand.size() ? std::optional{hand[holds.size()]} : std::nullopt;
  }
};
BOOST_DESCRIBE_STRUCT(Player, (),
                      (hand, holds, ready, hesitating, agreed, stood_in, stand_ins_card, away_since,
                       must_answer_by, gesture, call, took_part, queued))

struct Shared {
  int lowest_card = 0;
  Time opened_at{};
  IfAny<SeatId> creator;
  int seats = usual_seats;
  bool blind = false;
  bool rematch = false;

  Phase phase = Phase::lobby;
  // The seats that were dealt into this game.
  std::vector<SeatId> team;
  int level = 0;
  int lives = 0;
  int shurikens = 0;
  int run = 0;
  Cards pile;
  // A blind pile is here until it is turned over.
  std::vector<FaceDown> face_down;
  Cards discards;
  std::optional<Last> last;
  // When the countdown or the vote ends.
  std::optional<Time> until;

  // Bots count from when play resumed or a card last landed, one number to each `pace`.
  Time quiet_since{};
  Millis pace = first_pace;
  // A blind pile gives them no number to count from, so they carry this much over.
  Millis counted{};

  int most_lives() const { return std::max(5, static_cast<int>(team.size())); }

  bool is_under_way() const {
    return phase == Phase::focusing || phase == Phase::playing || phase == Phase::voting;
  }

  Last& report(Event event, IfAny<SeatId> seat = {}) {
    last = Last{.count = last ? last->count + 1 : 1, .event = event, .seat = seat};
    return *last;
  }
};
BOOST_DESCRIBE_STRUCT(Shared, (),
                      (lowest_card, opened_at, creator, phase, team, level, lives, shurikens, run,
                       pile, discards, last, until, quiet_since, pace, seats, blind, rematch,
                       face_down, counted))

}  // namespace parlour::mind
