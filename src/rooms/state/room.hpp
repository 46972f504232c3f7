#pragma once

#include <memory>
#include <string>
#include <utility>

#include "rooms/state/documents.hpp"
#include "rooms/state/rehearsal.hpp"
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
  Result<Reply> command(const TokenHash& hash, const json::Value& message, const Moment& moment,
                        Rehearsal* rehearsal = nullptr);
  // Null unless the command is slow. A room has one rehearsal at a time.
  RehearsalPtr set_up_rehearsal(const Actor& actor, const json::Value& message,
                                const Moment& moment);
  void tell(const Moment& moment, const Notice& notice);
  // For a caller that knows the game. `turn` is given the Match, and returns its Result<Changes>.
  template <class Work>
  Verdict change(Work turn) {
    Result<Changes> changes = turn(*match_);
    if (!changes) return changes.problem();
    seating_.note_turn(*std::move(changes));
    return accept();
  }
  void set_key(TokenHash key) { changes_.unsaved.key = std::move(key); }
  void set_group(GroupLink link);
  // The store knows the group by an id, which is given again whenever the room is loaded.
  void set_group_id(std::int64_t id) { group_id_ = id; }
  Verdict set_picture(std::optional<std::string> bytes);
  void set_version_ceiling(Version ceiling);
  // Once, when the room comes into memory.
  void start_clock(const Moment& moment);
  // Has a reading of the clock saved, if a deadline needs one.
  void keep_clock(const Moment& moment);
  void mark_opened(Time date) { changes_.unsaved.opened_at = date; }

  News take_news();
  bool has_unsaved() const;
  // What the players have done is dated `date`.
  RoomWrite take_unsaved(Time date);
  RoomWrite erasure() const;

  const RoomCode& code() const { return code_; }
  const RoomRecord& record() const { return record_; }
  std::optional<std::int64_t> group_id() const { return group_id_; }
  const RoomClock& clock() const { return clock_; }
  const Game& game() const { return game_; }
  const Match& match() const { return *match_; }
  const Roster& roster() const { return match_->roster(); }
  Seating& seating() { return seating_; }
  const Seating& seating() const { return seating_; }
  RoomLog& log() { return changes_.log; }
  bool has_full_log() const { return changes_.log.is_full(); }
  Documents& documents() { return documents_; }
  RoomFacts facts() const;

 private:
  Verdict play(const Actor& actor, const json::Value& message, const Moment& moment,
               Rehearsal* rehearsal);
  Verdict administer(const Actor& actor, const json::Value& message, const Moment& moment);
  Verdict lock(bool on);
  std::vector<ResultRow> result_rows(const Unsaved& unsaved, Time date) const;

  const Game& game_;
  RoomCode code_;
  RoomRecord record_;
  std::unique_ptr<Match> match_;
  RoomClock clock_;
  ChangeTracker changes_;
  Seating seating_;
  Documents documents_;
  std::optional<std::int64_t> group_id_;
  std::uint64_t news_count_ = 0;
  std::weak_ptr<Rehearsal> rehearsal_;
};

}  // namespace parlour
