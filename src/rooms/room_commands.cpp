#include "base/text.hpp"
#include "rooms/pictures.hpp"
#include "rooms/room.hpp"
#include "rooms/secrets.hpp"
#include "rules/seating.hpp"

namespace parlour {
namespace {

constexpr std::size_t longest_client = 100;
// An export reads the whole log.
constexpr std::size_t longest_log = std::size_t{8} << 20;

Result<Numbering> numbering_of(const json::Value& message) {
  Result<Numbering> numbering = json::read<Numbering>(message);
  if (numbering && numbering->client && numbering->client->size() > longest_client) {
    return refuse(Code::bad_request, "The field \"client\" holds at most 100 bytes.");
  }
  return numbering;
}

bool is_room_command(const json::Value& message) {
  const std::string_view type = json::text_field(message, "type");
  bool found = false;
  shape::for_each_alternative<RoomCommand>(
      [&]<class Command>(std::type_identity<Command>) { found |= type == Command::type; });
  return found;
}

}  // namespace

Result<Reply> Room::command(const std::string& hash, const json::Value& message,
                            const Moment& moment) {
  const Result<Actor> actor = actor_for(hash);
  if (!actor) return actor.problem();
  const Result<Numbering> numbering = numbering_of(message);
  if (!numbering) return numbering.problem();

  const auto& [client, n] = *numbering;
  Reply reply;
  if (n) reply.n = *n;
  if (client && n && passes_.find(hash)->has_accepted(*client, *n)) {
    reply.result = Outcome::repeat;
  } else if (const Verdict verdict = apply(*actor, message, moment); !verdict) {
    if (verdict.problem().is(Code::bad_request)) return verdict.problem();
    reply.result = Outcome::refused;
    reply.error = verdict.problem();
  } else if (client && n) {
    passes_.accept(hash, *client, *n);
  }
  return reply;
}

Verdict Room::apply(const Actor& actor, const json::Value& message, const Moment& moment) {
  if (!is_room_command(message)) {
    if (head_.log_bytes >= longest_log) {
      return refuse(Code::room_full, "This room's record of games is full. Open a new room.")
          .because(RoomReason::record_full);
    }
    Result<Changes> changes = match_->play(moment, actor, message);
    if (!changes) return changes.problem();
    absorb(*std::move(changes));
    return accept();
  }

  const Result<RoomCommand> command = json::read<RoomCommand>(message);
  if (!command) return command.problem();
  if (Verdict allowed = check_sender<HostCommand>(actor); !allowed) return allowed;
  const auto check_and_obey = [&](const auto& held) -> Verdict {
    if constexpr (requires { held.seat; }) {
      if (Verdict known = check_seat(roster(), held.seat); !known) return known;
    }
    return obey(held, moment);
  };
  return std::visit(check_and_obey, *command);
}

Verdict Room::obey(const Lock& lock, const Moment&) {
  head_.locked = lock.on;
  unsaved_.head = news_.settings = true;
  return accept();
}

Verdict Room::obey(const Remove& remove, const Moment& moment) {
  if (member(remove.seat).removed) return accept();
  member(remove.seat).removed = true;
  note_place_changed(remove.seat);
  tell(moment, SeatRemoved{remove.seat});
  return accept();
}

Verdict Room::obey(const Restore& restore, const Moment& moment) {
  if (!member(restore.seat).removed) return accept();
  if (Verdict fits = check_space(roster(), game_->traits(), 1); !fits) return fits;
  member(restore.seat).removed = false;
  note_place_changed(restore.seat);
  tell(moment, SeatRestored{restore.seat});
  return accept();
}

Verdict Room::obey(const Free& free, const Moment&) {
  if (member(free.seat).bot || head_.kind == RoomKind::solo) {
    return refuse(Code::out_of_range, "Nobody else can take this seat.");
  }
  note_place_changed(free.seat);
  freed_.insert(free.seat);
  passes_.revoke(free.seat);
  return accept();
}

Verdict Room::obey(const Rename& rename, const Moment&) {
  Result<std::string> name = written_name(rename.name);
  if (!name) return name.problem();
  if (seat_named(*name).value_or(rename.seat) != rename.seat) {
    return refuse(Code::name_taken, "Someone else here has that name.");
  }
  std::erase_if(seats_by_name_, [&](const auto& entry) { return entry.second == rename.seat; });
  seats_by_name_[text::fold(*name)] = rename.seat;
  member(rename.seat).name = *std::move(name);
  note_place_changed(rename.seat);
  return accept();
}

void Room::note_place_changed(SeatId seat) {
  unsaved_.places.insert(seat);
  news_.seats.push_back(seat);
  news_.settings = news_.rights = true;
  news_.hosts_seat |= passes_.hosts_seat() == seat;
}

void Room::tell(const Moment& moment, const Notice& notice) {
  absorb(match_->tell(moment, notice));
}

void Room::set_online(SeatId seat, bool online, const Moment& moment) {
  if (member(seat).online == online) return;
  member(seat).online = online;
  member(seat).round_trip.reset();
  news_.presence = true;
  tell(moment, online ? Notice{CameOnline{seat}} : Notice{WentOffline{seat}});
}

Verdict Room::set_picture(std::optional<std::string> bytes) {
  if (!game_->traits().has_background) {
    return refuse(Code::not_found, "This game has no background.");
  }
  if (bytes) {
    if (const auto type = picture_type(*bytes); !type) return type.problem();
  }
  head_.background = bytes ? std::optional{hash_of(*bytes).substr(0, 16)} : std::nullopt;
  unsaved_.picture = std::move(bytes).value_or("");
  unsaved_.head = news_.settings = true;
  return accept();
}

}  // namespace parlour
