#pragma once

#include <memory>
#include <string>
#include <utility>

#include "rooms/state/seating.hpp"

namespace parlour {

const Game* find_game(const Games& games, std::string_view id);

class Room;
using RoomPtr = std::unique_ptr<Room>;

// One room's state: its game, its seating and its settings. It knows nothing of sockets or stores,
// but keeps track of what is not saved yet and of what is news.
class Room {
 public:
  static Result<RoomPtr> open(const Game& game, RoomCode code, RoomKind kind,
                              const CreateRoom& request, const Moment& moment);
  // Throws if a record is damaged.
  static RoomPtr restore(const Games& games, RoomCode code, const std::vector<Record>& records);

  Room(const Game& game, RoomCode code, RoomRecord record, std::unique_ptr<Match> match);
  Room(const Room&) = delete;

  // A refusal by the rules is a Reply. A bad token or a malformed command is a Problem.
  Result<Reply> command(const TokenHash& hash, const json::Value& message, const Moment& moment);
  void tell(const Moment& moment, const Notice& notice);
  Verdict set_picture(std::optional<std::string> bytes);
  void set_version_ceiling(Version ceiling);
  void mark_opened(Time date) { changes_.unsaved.opened_at = date; }

  News take_news() { return std::exchange(changes_.news, {}); }
  bool has_unsaved() const { return changes_.unsaved.any() || seating_.passes().has_unsaved(); }
  RoomWrite take_unsaved();

  const RoomCode& code() const { return code_; }
  const RoomRecord& record() const { return record_; }
  const Game& game() const { return game_; }
  const Match& match() const { return *match_; }
  const Roster& roster() const { return match_->roster(); }
  Seating& seating() { return seating_; }
  const Seating& seating() const { return seating_; }
  RoomLog& log() { return changes_.log; }
  bool has_full_log() const { return changes_.log.is_full(); }
  RoomFacts facts() const;

 private:
  Verdict play(const Actor& actor, const json::Value& message, const Moment& moment);
  Verdict administer(const Actor& actor, const json::Value& message, const Moment& moment);
  Verdict lock(bool on);

  const Game& game_;
  RoomCode code_;
  RoomRecord record_;
  std::unique_ptr<Match> match_;
  ChangeTracker changes_;
  Seating seating_;
};

}  // namespace parlour
