#include "rooms/views/views.hpp"

#include <algorithm>

#include "rules/seating.hpp"

namespace parlour {
namespace {

IfAny<GroupView> group_view(const RoomRecord& record) {
  if (!record.group) return {};
  GroupView view{record.group->code.text()};
  if (const std::optional<Homework>& homework = record.group->homework) {
    view.assignment = homework->assignment;
    if (homework->start) view.start = json::Raw{*homework->start};
  }
  return view;
}

RoomView room_view(const Room& room) {
  const RoomRecord& record = room.record();
  return {.code = room.code().text(),
          .game = record.game,
          .locked = record.locked,
          .players = count_players(room.roster()),
          .rejoin = record.rejoin,
          .solo = record.kind == RoomKind::solo,
          .hosted = record.kind != RoomKind::standing,
          .background = record.background,
          .join_url = "/r/" + (record.group ? record.group->code : room.code()).text(),
          .record_full = room.has_full_log() ? IfAny<bool>{true} : IfAny<bool>{},
          .group = group_view(record)};
}

json::SnapshotPtr host_part(const Room& room) {
  std::vector<RosterRow> seats;
  seats.reserve(room.roster().size());
  for (const Member& member : room.roster()) {
    if (member.erased) continue;
    seats.push_back({member.seat, member.name, member.online, member.removed, member.bot,
                     room.seating().is_freed(member.seat)});
    if (member.spectator) seats.back().watching = true;
  }
  return json::with_field(room.match().show_host(), "seats", std::move(seats));
}

You you_part(const Room& room, const Actor& actor) {
  You you{.seat = actor.seat, .host = actor.host};
  if (actor.seat && !room.roster()[index_of(*actor.seat)].name.empty()) {
    you.name = room.roster()[index_of(*actor.seat)].name;
  }
  return you;
}

}  // namespace

Views::Views(VersionCounter& versions)
    : versions_(versions),
      first_version_(versions.current()),
      hosts_seat_changed_at_(first_version_) {
  for (Part* part : {&room_, &shared_, &host_}) mark_stale(*part);
}

void Views::mark_stale(Part& part) {
  part.state = Part::State::stale;
  part.stale_since = versions_.for_change();
}

void Views::hold(Part& part) {
  if (part.state == Part::State::fresh) part.state = Part::State::held;
  holds_changes_ = true;
}

bool Views::note(const News& news, const Room& room) {
  while (seats_.size() < room.roster().size()) {
    seats_.push_back({{.stale_since = first_version_}, {.stale_since = first_version_}});
  }
  if (!news.any()) return false;

  for (const SeatId seat : news.seats) {
    mark_stale(seats_[index_of(seat)].name);
    mark_stale(seats_[index_of(seat)].game);
  }
  if (news.shared) {
    for (SeatParts& seat : seats_) mark_stale(seat.game);
  }
  if (news.hosts_seat) hosts_seat_changed_at_ = versions_.for_change();

  const bool is_real_time = room.game().traits().real_time;
  const bool concerns_all = news.settings || (news.shared && !is_real_time);
  if (concerns_all) {
    for (Part* part : {&room_, &shared_, &host_}) mark_stale(*part);
    return true;
  }
  is_real_time ? mark_stale(shared_) : hold(shared_);
  if (news.presence) hold(room_);
  if (news.presence || room.game().hooks().host_view) hold(host_);
  return is_real_time;
}

void Views::pulse() {
  holds_changes_ = false;
  for (Part* part : {&room_, &shared_, &host_}) {
    if (part->state == Part::State::held) part->state = Part::State::stale;
  }
}

template <class Make>
void Views::remake(Part& part, std::string_view path, bool even_if_held, Make make) {
  if (part.state == Part::State::fresh) return;
  if (part.state == Part::State::held && !even_if_held) return;
  json::SnapshotPtr value = make();
  std::string ops;
  if (part.value) {
    json::Differ differ{ops, path};
    value->compare(*part.value, differ);
  }
  if (!ops.empty()) part.history.add(part.version, ops, part.size);
  if (!ops.empty() || !part.value) {
    part.value = std::move(value);
    std::string{}.swap(part.written);
    part.version = part.stale_since ? *part.stale_since : versions_.for_change();
  }
  part.state = Part::State::fresh;
  part.stale_since.reset();
}

void Views::refresh(const Room& room, const Actor& actor, bool even_if_held) {
  const Match& match = room.match();
  remake(room_, "/room", even_if_held, [&] { return json::snapshot(room_view(room)); });
  remake(shared_, "/shared", even_if_held, [&] { return match.show_shared(); });
  if (actor.host) remake(host_, "/host", even_if_held, [&] { return host_part(room); });
  if (!actor.seat) return;
  const std::size_t at = index_of(*actor.seat);
  remake(seats_[at].name, "/you/name", true,
         [&] { return json::snapshot(room.roster()[at].name); });
  remake(seats_[at].game, "/seat", true, [&] { return match.show_seat(*actor.seat); });
}

std::string_view Views::Part::text() {
  if (written.empty()) written = value->text();
  size = written.size();
  return written;
}

// Each watcher knows the server by an address of its own.
std::string Views::room_text(const Watcher& watcher) {
  RoomView view = static_cast<const json::SnapshotOf<RoomView>&>(*room_.value).value;
  view.join_url.insert(0, watcher.address);
  std::string text = json::write(view);
  room_.size = text.size();
  return text;
}

Version Views::you_changed_at(const Actor& actor) const {
  return std::max(actor.seat ? seats_[index_of(*actor.seat)].name.version : 0,
                  actor.host ? hosts_seat_changed_at_ : 0);
}

Version Views::last_change_beside_shared(const Actor& actor) const {
  return std::max({you_changed_at(actor), room_.version,
                   actor.seat ? seats_[index_of(*actor.seat)].game.version : 0,
                   actor.host ? host_.version : 0});
}

Version Views::last_change_for(const Actor& actor) const {
  return std::max(shared_.version, last_change_beside_shared(actor));
}

bool Views::lacks_only_shared(const Watcher& watcher) const {
  return watcher.kind == Watcher::Kind::socket && watcher.has_first_view &&
         shared_.version > watcher.seen && last_change_beside_shared(watcher.actor) <= watcher.seen;
}

// Only a host's token can come to another seat, or to none.
bool Views::has_new_seat(const Watcher& watcher) const {
  return watcher.actor.host && hosts_seat_changed_at_ > watcher.seen;
}

std::string Views::compose(const Room& room, const Watcher& watcher, Time now) {
  versions_.mark_shown();
  const bool is_patch = watcher.takes_patches && watcher.has_first_view;
  TextBuilder message;
  message += '{';
  if (watcher.kind == Watcher::Kind::socket) {
    json::append_field(message, "type", is_patch ? "patch" : "view");
  }
  json::append_field(message, "version", versions_.current());
  json::append_field(message, "now", now + room.clock().lead());
  is_patch ? append_ops(message, room, watcher) : append_parts(message, room, watcher);
  json::close(message, '}');
  return std::move(message).finish();
}

void Views::append_parts(TextBuilder& message, const Room& room, const Watcher& watcher) {
  const Actor& actor = watcher.actor;
  const auto is_new = [&](Version version) {
    return !watcher.has_first_view || version > watcher.seen;
  };
  const auto add = [&](std::string_view name, std::string_view value) {
    json::append_field(message, name, json::RawView{value});
  };
  Part* seat = actor.seat ? &seats_[index_of(*actor.seat)].game : nullptr;

  if (is_new(you_changed_at(actor))) json::append_field(message, "you", you_part(room, actor));
  if (is_new(room_.version)) add("room", room_text(watcher));
  if (is_new(shared_.version)) add("shared", shared_.text());
  if (is_new(seat ? seat->version : 0) || has_new_seat(watcher)) {
    add("seat", seat ? seat->text() : "null");
  }
  if (is_new(actor.host ? host_.version : 0)) add("host", actor.host ? host_.text() : "null");
}

void Views::append_ops(TextBuilder& message, const Room& room, const Watcher& watcher) {
  const Actor& actor = watcher.actor;
  const auto replace = [&](std::string_view path, std::string_view value) {
    std::string op;
    json::append_op(op, "replace", path, value);
    message += op;
  };
  // False if the part must be sent whole.
  const auto patch = [&](const Part& part) {
    if (part.version <= watcher.seen) return true;
    const std::optional<std::string_view> ops = part.history.since(watcher.seen);
    if (ops) message += *ops;
    return ops.has_value();
  };
  Part* seat = actor.seat ? &seats_[index_of(*actor.seat)].game : nullptr;

  message += R"("ops":[)";
  if (you_changed_at(actor) > watcher.seen) replace("/you", json::write(you_part(room, actor)));
  if (!patch(room_)) replace("/room", room_text(watcher));
  if (!patch(shared_)) replace("/shared", shared_.text());
  if (has_new_seat(watcher) || (seat && !patch(*seat))) {
    replace("/seat", seat ? seat->text() : "null");
  }
  if (actor.host && !patch(host_)) replace("/host", host_.text());
  json::close(message, ']');
}

}  // namespace parlour
