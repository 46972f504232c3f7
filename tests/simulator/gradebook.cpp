#include "gradebook.hpp"

#include <algorithm>

#include "remains.hpp"

namespace parlour::simulator {

std::int64_t Gradebook::Account::done(std::int64_t assignment) const {
  return std::ranges::count_if(
      marks, [&](const Mark& mark) { return mark.assignment == assignment && mark.completes; });
}

void Gradebook::written(const RoomWrite& write, const Disk::Kept& room,
                        const std::vector<Play>& plays) {
  const bool is_new = write.action == RoomWrite::Action::create;
  if (is_new && holds_group(room)) {
    ledger_.expect(code_.empty(), "one request made two groups");
    code_ = write.code.text();
  }
  if (write.code.text() == code_) {
    if (!write.records.empty()) note_register(room);
  } else if (room.group) {
    if (is_new) note_new_room(room);
    for (const Play& play : plays) note_play(room, play);
  } else {
    return;
  }
  check_count();
}

void Gradebook::note_register(const Disk::Kept& group) {
  for (const Member& member : match_in(group).roster) {
    Account& account = accounts_[static_cast<int>(member.seat)];
    if (member.erased) {
      account = {.name = account.name, .is_erased = true};
    } else {
      ledger_.expect(!account.is_erased, "an erased member came back");
      account.name = member.name;
    }
  }
}

void Gradebook::note_new_room(const Disk::Kept& room) {
  const std::optional<Homework> homework = record_in(room).group->homework;
  bool is_first = true;
  if (!homework) {
    is_first = ++activities_made_ <= activities_asked_for_;
  } else if (Account* account = account_of(match_in(room).roster.at(0).name)) {
    is_first = ++account->rooms[homework->assignment] == 1;
  }
  ledger_.expect(is_first, "one request made two rooms");
}

void Gradebook::note_play(const Disk::Kept& room, const Play& play) {
  Account* account = account_of(play.name);
  if (!account) return;
  Mark mark{.text = play.text};
  if (const std::optional<Homework> homework = record_in(room).group->homework) {
    // The teacher's only due date is long past.
    mark = {homework->assignment, play.goal == homework->goal, homework->due.has_value(),
            play.text};
  }
  ++results_ever_;
  if (mark.completes) ++homework_done_;
  account->marks.insert(std::move(mark));
  account->right += play.right;
  account->wrong += play.wrong;
}

// Null for a bot, or a member who has been erased.
Gradebook::Account* Gradebook::account_of(const std::string& name) {
  for (auto& [seat, account] : accounts_) {
    if (account.name == name && !account.is_erased) return &account;
  }
  return nullptr;
}

void Gradebook::check_count() const {
  std::size_t played = 0;
  for (const auto& [seat, account] : accounts_) played += account.marks.size();
  const std::size_t kept = disk_.rooms.at(code_).results.size();
  ledger_.expect(kept <= played, "a result is kept more often than it was played");
  ledger_.expect(kept >= played, "a result was played and not kept");
}

void Gradebook::check_own_progress(SeatId member, const json::Value& assignments) const {
  const Account& account = accounts_.at(static_cast<int>(member));
  for (const json::Value& set : assignments.as_array()) {
    ledger_.expect(
        account.is_erased || set.at("done").as_int64() <= account.done(set.at("id").as_int64()),
        "homework was shown as done and not saved");
  }
}

void Gradebook::check_settled(const Standing& standing) const {
  check_count();
  std::map<std::int64_t, std::multiset<Mark>> kept;
  for (const ResultRow& row : disk_.rooms.at(code_).results) {
    kept[row.member].insert({row.assignment, row.completes, row.late, row.text});
  }
  for (const auto& [seat, account] : accounts_) {
    ledger_.expect(kept[seat] == account.marks, "a result is not what was played");
    if (!account.is_erased) continue;
    ledger_.expect(!has_remains(disk_, code_, SeatId{static_cast<int>(seat)}, account.name),
                   "something is left of an erased member");
  }
  check_report(standing.report.at("members"));
  check_progress(standing.view.at("host").at("assignments"));
}

void Gradebook::check_report(const json::Value& members) const {
  bool agrees = std::ssize(members.as_array()) == std::ranges::count_if(accounts_, [](auto& entry) {
                  return !entry.second.is_erased;
                });
  for (const json::Value& member : members.as_array()) {
    const Account& account = accounts_.at(member.at("seat").as_int64());
    agrees &= member.at("right") == account.right && member.at("wrong") == account.wrong &&
              member.at("last_played").is_null() == account.marks.empty();
  }
  ledger_.expect(agrees, "a report differs from what was played");
}

void Gradebook::check_progress(const json::Value& assignments) const {
  ledger_.expect(assignments.as_array().size() == assignments_asked_for_,
                 "homework was lost, or set twice");
  for (const json::Value& set : assignments.as_array()) {
    for (const json::Value& member : set.at("members").as_array()) {
      const Account& account = accounts_.at(member.at("seat").as_int64());
      const std::int64_t done = account.done(set.at("id").as_int64());
      const bool is_late = done > 0 && !set.at("due").is_null();
      ledger_.expect(member.at("done") == done && member.at("late") == is_late,
                     "`done` differs from what was played");
    }
  }
}

void Gradebook::add_to(Tally& tally) const {
  tally.results += results_ever_;
  tally.homework_done += homework_done_;
  for (const auto& [seat, account] : accounts_) tally.members_erased += account.is_erased ? 1 : 0;
}

}  // namespace parlour::simulator
