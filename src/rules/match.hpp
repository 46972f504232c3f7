#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/json_read.hpp"
#include "base/json_snapshot.hpp"
#include "base/sheet.hpp"
#include "rules/referee.hpp"

// Any game as the room layer sees it, where records and log entries are JSON text.
namespace parlour {

using Log = std::vector<std::string>;
using StoredLog = Series<std::string>;
using Changes = Changed<std::string>;

struct SavedMatch {
  std::string shared;
  std::vector<std::string> seats;
  Roster roster;
};

// One room's game in play.
class Match {
 public:
  virtual ~Match() = default;

  virtual Roster& roster() = 0;
  // How many players it has room for.
  virtual std::size_t seats() const = 0;

  virtual Result<std::string> name_as_written(std::string tidy_name) const = 0;
  virtual Result<Changes> admit(const Moment&, std::string name, bool host, PastPtr) = 0;
  virtual Result<Changes> admit_spectator(const Moment&, std::string name) = 0;
  virtual Result<Changes> reseat(const Moment&, SeatId, std::string name) = 0;
  virtual Result<Changes> play(const Moment&, const Actor&, const json::Value& command) = 0;
  virtual Changes tell(const Moment&, const Notice&) = 0;
  virtual Changes erase(const Moment&, SeatId) = 0;

  // A copy to play the command on, if the rules say that it is slow. Its state is then taken over.
  virtual std::unique_ptr<Match> copy_if_slow(const Actor&, const json::Value& /*command*/) const {
    return nullptr;
  }
  virtual void take_state(Match& /*copy*/) {}

  // The rules' clock is this far ahead of the one that moments and `next_deadline` go by.
  virtual void set_clock_lead(Millis) = 0;
  virtual std::optional<Time> next_deadline() const = 0;
  virtual bool wants_round_trips() const = 0;
  virtual bool is_in_mid_game() const = 0;
  virtual std::optional<std::string> current_goal() const = 0;

  // Each is an object, except that a game without a door's view gives null.
  virtual json::SnapshotPtr show_shared() const = 0;
  virtual json::SnapshotPtr show_seat(SeatId) const = 0;
  virtual json::SnapshotPtr show_host() const = 0;
  virtual std::string show_door() const = 0;

  // Whether `ask` would answer or refuse at once, without the log.
  virtual bool is_quick(const Actor&, const json::Value& query) const = 0;
  virtual Result<std::string> ask(Random&, const Actor&, const json::Value& query,
                                  const StoredLog&) const = 0;
  virtual void export_object(Random&, const std::string& code, const StoredLog&,
                             const Write&) const = 0;
  virtual void export_sheet(Random&, const StoredLog&, const Sheet::Take&) const = 0;

  virtual std::string save_shared() const = 0;
  virtual std::string save_seat(SeatId) const = 0;
};

// One of the games on offer.
class Game {
 public:
  virtual ~Game() = default;

  virtual const Traits& traits() const = 0;
  virtual const Hooks& hooks() const = 0;

  // The options of a room that uses the list. Only for a game with the `take_list` hook.
  virtual Result<json::Value> with_list(const json::Value& options,
                                        const std::vector<ListItem>& list) const = 0;

  virtual Result<std::unique_ptr<Match>> start(const Moment&, RoomKind,
                                               const json::Value& options) const = 0;
  // Throws if a record is damaged.
  virtual std::unique_ptr<Match> resume(SavedMatch) const = 0;
  virtual Log log_without(SeatId, Log) const = 0;

  // The text of the game's messages.ts.
  virtual std::string typescript() const = 0;
};

using Games = std::vector<const Game*>;

}  // namespace parlour
