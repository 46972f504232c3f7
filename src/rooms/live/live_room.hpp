#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rooms/live/attendance.hpp"

namespace parlour {

// A room in memory, with the people at it. Nothing leaves it except in a PendingCommit.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  LiveRoom(RoomPtr room, Claim claim, VersionCounter versions, RoomContext& context);

  // Brings the room up to the present, and does `work`. If either throws, the room has a fault and
  // does nothing more. Call it through RoomCache::update, which also has the room saved.
  template <class Work>
  void run(Work work) {
    if (fault_) return;
    try {
      catch_up();
      work();
      attendance_.spread_news();
      room_->keep_clock(moment());
    } catch (const std::exception& error) {
      fault_ = error.what();
    }
  }

  // These change the room, so they are called within `run`.
  void meet_deadlines();
  Result<Actor> authenticate(const TokenHash& hash);
  Verdict check_rate(const TokenHash& hash);
  Result<Joined> join(const JoinRoom& request);
  Created issue_hosts_token();
  Result<Reply> command(const TokenHash& hash, const json::Value& message,
                        Rehearsal* rehearsal = nullptr);
  void admit(const WatcherPtr& watcher);
  void socket_command(const WatcherPtr& watcher, const json::Value& message,
                      Rehearsal* rehearsal = nullptr);
  void erase();
  // Has the next commit ask the store whether another process has taken this room over.
  void check_claim() { needs_claim_check_ = true; }

  void after_commit(AfterCommit send) { after_commit_.push_back(std::move(send)); }
  bool needs_store() const;
  // Gives nothing once the room has a fault.
  std::optional<PendingCommit> take_pending_commit();
  // The sockets that its views are for, and whose commands were waiting.
  std::vector<WatcherPtr> take_watchers_with_commands() {
    return std::exchange(with_commands_, {});
  }
  void mark_saved(Claim claim);
  // Gives up all that is not saved. What it returns tells everyone who was waiting.
  std::vector<AfterCommit> abandon();

  Room& room() { return *room_; }
  Attendance& attendance() { return attendance_; }
  Moment moment() const { return context_.moment(); }
  Claim claim() const { return claim_; }
  const VersionCounter& versions() const { return versions_; }
  Time next_wake() const;
  bool is_idle() const;
  bool is_erased() const { return is_erased_; }
  const std::optional<std::string>& fault() const { return fault_; }

 private:
  void catch_up();
  bool is_in_use() const;
  void note_use(std::optional<SeatId> seat);
  PendingCommit collect();

  RoomContext& context_;
  RoomPtr room_;
  Claim claim_;
  VersionCounter versions_;
  std::vector<AfterCommit> after_commit_;
  Attendance attendance_;
  std::vector<WatcherPtr> with_commands_;
  Time last_used_;
  Time marked_opened_at_;
  std::uint64_t gaps_told_;
  bool needs_claim_check_ = false;
  bool is_erased_ = false;
  std::optional<std::string> fault_;
};

using LiveRoomPtr = std::shared_ptr<LiveRoom>;

}  // namespace parlour
