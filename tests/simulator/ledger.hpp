#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>

#include "base/json_read.hpp"
#include "rooms/state/records.hpp"
#include "rules/match.hpp"
#include "world/disk.hpp"

namespace parlour::simulator {

struct BrokenPromise : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Stands for a game's whole state.
using Fingerprint = std::int64_t;
using MoveId = std::int64_t;

Fingerprint fingerprint_of(const SavedMatch& records);
SavedMatch match_in(const Disk::Kept& room);
RoomRecord record_in(const Disk::Kept& room);
bool holds_group(const Disk::Kept& room);

// When a change was made, how far its room's clock was ahead, and how often the date had been set.
struct Timing {
  Time at;
  Millis lead{};
  std::size_t dates_set = 0;
};
BOOST_DESCRIBE_STRUCT(Timing, (), (at, lead, dates_set))

// What the rules said of a player, with turn.record().
struct Play {
  SeatId seat{};
  std::string name;
  std::string text;
  std::optional<std::string> goal;
  int right = 0;
  int wrong = 0;
};
BOOST_DESCRIBE_STRUCT(Play, (), (seat, name, text, goal, right, wrong))

// What the witness logs for every change to a game.
struct Step {
  Fingerprint before = 0;
  Fingerprint after = 0;
  std::optional<MoveId> move;
  Timing timing;
  std::vector<Play> plays;
  // What the game itself logged.
  Log entries;
};
BOOST_DESCRIBE_STRUCT(Step, (), (before, after, move, timing, plays, entries))

// All that has ever reached the disk, against which each thing that a client is told is checked.
// It keeps the first promise that it finds broken.
class Ledger {
 public:
  // Gives the plays that the write saved.
  std::vector<Play> written(const RoomWrite& write, const Disk::Kept& room);
  void refused(MoveId move) { refused_.insert(move); }

  void check_token(const std::string& code, const std::string& token);
  void check_reply(const std::string& code, MoveId move, std::string_view result);
  void check_view(const std::string& code, const json::Value& view);
  void check_patched(const json::Value& patched, const json::Value& whole);
  void check_export(const std::string& code, const json::Value& steps);
  void expect(bool holds, std::string_view promise);

  // Of the last change that was saved with this result.
  Timing timing_of(Fingerprint state) const { return timings_.at(state); }
  void throw_if_broken() const;
  std::size_t moves_saved() const { return moves_saved_; }
  std::size_t patches_checked() const { return patches_checked_; }

 private:
  struct History {
    // A group is not, because src/groups reaches into its match.
    bool is_witnessed = false;
    Fingerprint latest = 0;
    std::size_t steps = 0;
    std::set<Fingerprint> states;
    std::set<MoveId> moves;
    std::set<std::string> names;
    std::set<TokenHash> hashes;
    bool has_just_ended_a_token = false;
  };

  std::vector<Play> follow_steps(History& history, const Disk::Kept& room);

  std::map<std::string, History> rooms_;
  std::map<Fingerprint, Timing> timings_;
  std::set<MoveId> refused_;
  std::size_t moves_saved_ = 0;
  std::size_t patches_checked_ = 0;
  std::string broken_;
};

}  // namespace parlour::simulator
