#include "ledger.hpp"

#include "groups/game.hpp"
#include "rooms/secrets.hpp"
#include "rooms/state/passes.hpp"

namespace parlour::simulator {
namespace {

// The room layer may have added a last field to a seat's record.
std::string games_fields(const std::string& record) {
  const std::size_t added = record.find(R"(,"latest_command":)");
  return added == std::string::npos ? record : record.substr(0, added) + '}';
}

}  // namespace

Fingerprint fingerprint_of(const SavedMatch& records) {
  std::string all = records.shared;
  for (const std::string& seat : records.seats) all += seat;
  return static_cast<Fingerprint>(std::hash<std::string>{}(all) >> 2);
}

SavedMatch match_in(const Disk::Kept& room) {
  SavedMatch saved;
  for (const auto& [key, text] : room.records) {
    if (key.first == RecordKind::shared) saved.shared = text;
    if (key.first == RecordKind::seat) saved.seats.push_back(games_fields(text));
    if (key.first == RecordKind::member) {
      const auto member = json::restore<MemberRecord>(text);
      saved.roster.push_back({SeatId{key.second}, member.name, member.bot, member.removed, true});
      saved.roster.back().erased = member.erased.has_value();
    }
  }
  return saved;
}

RoomRecord record_in(const Disk::Kept& room) {
  return json::restore<RoomRecord>(room.records.at({RecordKind::room, 0}));
}

bool holds_group(const Disk::Kept& room) {
  return record_in(room).game == groups::game().traits().id;
}

std::vector<Play> Ledger::written(const RoomWrite& write, const Disk::Kept& room) {
  History& history = rooms_[write.code.text()];
  if (write.action == RoomWrite::Action::create) history.is_witnessed = !holds_group(room);
  history.has_just_ended_a_token = false;
  for (const Record& record : write.records) {
    history.has_just_ended_a_token |= record.kind == RecordKind::pass && record.text.empty();
    if (record.text.empty()) continue;
    if (record.kind == RecordKind::pass)
      history.hashes.insert(json::restore<Pass>(record.text).hash);
    if (record.kind == RecordKind::member) {
      history.names.insert(json::restore<MemberRecord>(record.text).name);
    }
  }
  return history.is_witnessed ? follow_steps(history, room) : std::vector<Play>{};
}

std::vector<Play> Ledger::follow_steps(History& history, const Disk::Kept& room) {
  std::vector<Play> plays;
  expect(room.log.size() >= history.steps, "a log lost its entries");
  while (history.steps < room.log.size()) {
    const auto step = json::restore<Step>(room.log[history.steps++]);
    expect(history.latest == 0 || step.before == history.latest, "a room forked");
    history.latest = step.after;
    // A state between two moves of one commit rests on nothing but what that commit saved.
    history.states.insert(step.after);
    timings_[step.after] = step.timing;
    plays.insert(plays.end(), step.plays.begin(), step.plays.end());
    if (!step.move) continue;
    expect(history.moves.insert(*step.move).second, "a move was applied twice");
    ++moves_saved_;
  }
  const Fingerprint saved = fingerprint_of(match_in(room));
  if (history.latest == 0) history.latest = saved;
  expect(saved == history.latest, "the records are not what the moves made");
  history.states.insert(history.latest);
  return plays;
}

void Ledger::check_token(const std::string& code, const std::string& token) {
  // A token that is made and ended within one commit is never written.
  const History& history = rooms_[code];
  expect(history.hashes.contains(hash_of(token)) || history.has_just_ended_a_token,
         "a token was given out and not saved");
}

void Ledger::check_reply(const std::string& code, MoveId move, std::string_view result) {
  // A refusal that got lost is a repeat once a later command has been accepted.
  const bool was_refused = result == "refused" || (result == "repeat" && refused_.contains(move));
  expect(was_refused || rooms_[code].moves.contains(move), "a move was answered and not saved");
}

void Ledger::check_view(const std::string& code, const json::Value& view) {
  const History& history = rooms_[code];
  for (const char* name : {"shared", "seat", "host"}) {
    const json::Value* part = view.as_object().if_contains(name);
    if (!part || part->is_null()) continue;
    expect(history.states.contains(part->at("fingerprint").as_int64()),
           "a state was shown and not saved");
  }
  if (const json::Value* you = view.as_object().if_contains("you")) {
    const std::string name{json::text_field(*you, "name")};
    expect(name.empty() || history.names.contains(name), "a name was shown and not saved");
  }
}

void Ledger::check_patched(const json::Value& patched, const json::Value& whole) {
  expect(patched == whole, "a patched view differs from the whole one");
  ++patches_checked_;
}

void Ledger::check_export(const std::string& code, const json::Value& steps) {
  const History& history = rooms_[code];
  expect(steps.at("is_unbroken").as_bool(), "an export has a gap or a repeat");
  expect(history.states.contains(steps.at("fingerprint").as_int64()) &&
             std::cmp_less_equal(steps.at("steps").as_int64(), history.steps),
         "a state was exported and not saved");
}

void Ledger::expect(bool holds, std::string_view promise) {
  if (!holds && broken_.empty()) broken_ = promise;
}

void Ledger::throw_if_broken() const {
  if (!broken_.empty()) throw BrokenPromise(broken_);
}

}  // namespace parlour::simulator
