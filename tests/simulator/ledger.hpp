#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>

#include "base/json_read.hpp"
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

// What the witness logs for every change to a game.
struct Step {
  Fingerprint before = 0;
  Fingerprint after = 0;
  std::optional<MoveId> move;
};
BOOST_DESCRIBE_STRUCT(Step, (), (before, after, move))

// All that has ever reached the disk, against which each thing that a client is told is checked.
// It keeps the first promise that it finds broken.
class Ledger {
 public:
  void written(const RoomWrite& write, const Disk::Kept& room);
  void refused(MoveId move) { refused_.insert(move); }

  void check_token(const std::string& code, const std::string& token);
  void check_reply(const std::string& code, MoveId move, std::string_view result);
  void check_view(const std::string& code, const json::Value& view);
  void check_export(const std::string& code, const json::Value& steps);
  void expect(bool holds, std::string_view promise);

  void throw_if_broken() const;
  std::size_t moves_saved() const { return moves_saved_; }

 private:
  struct History {
    Fingerprint latest = 0;
    std::size_t steps = 0;
    std::set<Fingerprint> states;
    std::set<MoveId> moves;
    std::set<std::string> names;
    std::set<TokenHash> hashes;
  };

  std::map<std::string, History> rooms_;
  std::set<MoveId> refused_;
  std::size_t moves_saved_ = 0;
  std::string broken_;
};

}  // namespace parlour::simulator
