#include "fuzzed_match.hpp"

#include "app/games.hpp"

namespace parlour::fuzz {
namespace {

// Any text names some game, so that one without seeds of its own is fuzzed too.
const Game& game_called(std::string_view id) {
  static const Games games = all_games();
  for (const Game* game : games) {
    if (game->traits().id == id) return *game;
  }
  return *games[id.size() % games.size()];
}

void check_json(const std::string& text) {
  require(bool{json::parse(text)}, "what a game shows is JSON in UTF-8");
}

}  // namespace

std::optional<FuzzedMatch> FuzzedMatch::open(std::string_view opening) {
  FuzzedMatch fuzzed{game_called(take_field(opening, ' '))};
  const RoomKind kind = take_field(opening, ' ') == "solo" ? RoomKind::solo : RoomKind::hosted;
  const Result<json::Value> options = json::parse(opening);
  auto match = options ? fuzzed.game_->start(fuzzed.moment(), kind, *options) : options.problem();
  if (!match) {
    check_problem(match.problem());
    return std::nullopt;
  }
  fuzzed.match_ = std::move(*match);
  return fuzzed;
}

void FuzzedMatch::join(std::string_view typed_name) {
  const Result<std::string> name = match_->name_as_written(text::tidy(typed_name));
  if (!name) return check_problem(name.problem());
  const SavedMatch before = save();
  const Result<Changes> outcome = match_->admit(moment(), *name, before.roster.empty(), {});
  record(before, outcome);
  if (outcome) come_or_go(seat_at(before.roster.size()));
}

void FuzzedMatch::command(const Actor& actor, std::string_view text) {
  const Result<json::Value> message = json::parse(text);
  if (!message) return check_problem(message.problem());
  const SavedMatch before = save();
  record(before, match_->play(moment(), actor, *message));
}

void FuzzedMatch::query(const Actor& actor, std::string_view text) {
  const Result<json::Value> message = json::parse(text);
  if (!message) return;
  const Result<std::string> answer = match_->ask(random_, actor, *message, stored_log());
  answer ? check_json(*answer) : check_problem(answer.problem());
}

void FuzzedMatch::wait(Millis span) {
  const Time end = now_ + span;
  int turns_at_once = 0;
  for (auto due = match_->next_deadline(); due && *due <= end; due = match_->next_deadline()) {
    turns_at_once = *due > now_ ? 0 : turns_at_once + 1;
    require(turns_at_once < 50, "a deadline moves on");
    now_ = std::max(now_, *due);
    tell(DeadlinePassed{});
  }
  now_ = end;
}

void FuzzedMatch::come_or_go(SeatId seat) {
  Member* member = person(seat);
  if (!member || member->removed) return;
  member->online = !member->online;
  member->online ? tell(CameOnline{seat}) : tell(WentOffline{seat});
}

void FuzzedMatch::remove_or_restore(SeatId seat) {
  Member* member = person(seat);
  if (!member || (member->removed && !check_space(match_->roster(), match_->seats(), 1))) return;
  member->removed = !member->removed;
  member->online = false;
  member->removed ? tell(SeatRemoved{seat}) : tell(SeatRestored{seat});
}

void FuzzedMatch::restart() {
  const SavedMatch before = save();
  match_ = game_->resume(before);
  const SavedMatch after = save();
  require(after.shared == before.shared && after.seats == before.seats, "a game loads as saved");
  for (Member& member : match_->roster()) member.online = false;
  tell(Restarted{});
}

std::optional<Actor> FuzzedMatch::player(SeatId seat) {
  const Member* member = person(seat);
  if (!member || member->removed) return std::nullopt;
  if (!member->online) come_or_go(seat);
  return Actor{.seat = seat, .host = seat == seat_at(0)};
}

void FuzzedMatch::check_views_and_exports() {
  check_json(match_->show_door());
  check_json(match_->show_shared()->text());
  check_json(match_->show_host()->text());
  for (const Member& member : match_->roster()) check_json(match_->show_seat(member.seat)->text());
  std::string object;
  match_->export_object(random_, "CODE", stored_log(), [&](auto piece) { object += piece; });
  check_json(object);
  std::optional<std::size_t> columns;
  match_->export_sheet(random_, stored_log(), [&](const SheetRow& row) {
    require(row.size() == columns.value_or(row.size()), "a sheet's rows are even");
    columns = row.size();
  });
}

StoredLog FuzzedMatch::stored_log() const {
  return {[this](const auto& take) {
    for (const std::string& entry : log_) take(entry);
  }};
}

SavedMatch FuzzedMatch::save() {
  SavedMatch saved{.shared = match_->save_shared(), .roster = match_->roster()};
  for (const Member& member : saved.roster) saved.seats.push_back(match_->save_seat(member.seat));
  return saved;
}

Member* FuzzedMatch::person(SeatId seat) {
  Roster& roster = match_->roster();
  if (index_of(seat) >= roster.size() || roster[index_of(seat)].bot) return nullptr;
  return &roster[index_of(seat)];
}

void FuzzedMatch::tell(const Notice& news) {
  const Changes changes = match_->tell(moment(), news);
  log_.insert(log_.end(), changes.log.begin(), changes.log.end());
}

void FuzzedMatch::record(const SavedMatch& before, const Result<Changes>& outcome) {
  if (!outcome) {
    check_problem(outcome.problem());
    const SavedMatch after = save();
    require(after.shared == before.shared && after.seats == before.seats,
            "a refusal changes nothing");
    return;
  }
  log_.insert(log_.end(), outcome->log.begin(), outcome->log.end());
  check_json(match_->show_shared()->text());
  for (const SeatId seat : outcome->seats) check_json(match_->show_seat(seat)->text());
}

}  // namespace parlour::fuzz
