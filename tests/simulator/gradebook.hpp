#pragma once

#include "ledger.hpp"
#include "simulation.hpp"

namespace parlour::simulator {

// The group's report, and its host's view.
struct Standing {
  json::Value report;
  json::Value view;
};

// The simulator's own account of a class. It takes each play from the witness's log, and finds the
// member by name, so it rests on nothing that the room layer says of results.
class Gradebook {
 public:
  Gradebook(const Disk& disk, Ledger& ledger) : disk_(disk), ledger_(ledger) {}

  // After every write, the disk must hold as many results as the account.
  void written(const RoomWrite& write, const Disk::Kept& room, const std::vector<Play>& plays);
  void activity_asked_for() { ++activities_asked_for_; }
  void assignment_asked_for() { ++assignments_asked_for_; }

  // What a member is shown may lag, but is never ahead.
  void check_own_progress(SeatId member, const json::Value& assignments) const;
  // For when nothing has happened for a while, and the sweep has ended.
  void check_settled(const Standing& standing) const;

  // Those of erased members too.
  std::size_t results_ever() const { return results_ever_; }
  void add_to(Tally& tally) const;

 private:
  struct Mark {
    int assignment = 0;
    bool completes = false;
    bool late = false;
    std::string text;

    auto operator<=>(const Mark&) const = default;
  };

  struct Account {
    std::string name;
    bool is_erased = false;
    std::multiset<Mark> marks;
    int right = 0;
    int wrong = 0;
    // By assignment.
    std::map<int, int> rooms;

    std::int64_t done(std::int64_t assignment) const;
  };

  void note_register(const Disk::Kept& group);
  void note_new_room(const Disk::Kept& room);
  void note_play(const Disk::Kept& room, const Play& play);
  Account* account_of(const std::string& name);
  void check_count() const;
  void check_report(const json::Value& members) const;
  void check_progress(const json::Value& assignments) const;

  const Disk& disk_;
  Ledger& ledger_;
  std::string code_;
  // By the member's seat in the group.
  std::map<std::int64_t, Account> accounts_;
  std::size_t activities_asked_for_ = 0;
  std::size_t activities_made_ = 0;
  std::size_t assignments_asked_for_ = 0;
  std::size_t results_ever_ = 0;
  std::size_t homework_done_ = 0;
};

}  // namespace parlour::simulator
