#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "rooms/room.hpp"
#include "rooms/secrets.hpp"

namespace parlour {

const Game* find_game(const Games& games, std::string_view id) {
  const auto found =
      std::ranges::find(games, id, [](const Game* game) { return game->traits().id; });
  return found == games.end() ? nullptr : *found;
}

Room::Room(const Game& game, std::string code, Head head, std::unique_ptr<Match> match)
    : game_(&game), code_(std::move(code)), head_(std::move(head)), match_(std::move(match)) {
  enrol_new_seats();
  unsaved_.places.clear();
}

Result<Room> Room::open(const Game& game, std::string code, RoomKind kind,
                        const CreateRoom& request, const Moment& moment) {
  const Traits& traits = game.traits();
  const Rejoin rejoin = request.rejoin.value_or(traits.default_rejoin);
  if (rejoin == Rejoin::name && !traits.may_rejoin_by_name) {
    return refuse(Code::bad_options,
                  "Hands are secret in this game, so rejoin must be \"device\".");
  }
  auto match = game.start(moment, kind, request.options.value_or(boost::json::object{}));
  if (!match) return match.problem();

  Room room{game, std::move(code), {std::string{traits.id}, kind, rejoin}, *std::move(match)};
  room.unsaved_.is_new = room.unsaved_.head = room.unsaved_.shared = true;
  room.mark_opened(moment.now);
  if (request.key) room.unsaved_.key = hash_of(*request.key);
  if (request.name || kind == RoomKind::solo) {
    if (Verdict seated = room.seat_host(request.name, moment); !seated) return seated.problem();
  }
  return room;
}

Room Room::restore(const Games& games, std::string code, const std::vector<Record>& records) {
  Head head;
  SavedMatch saved;
  Passes passes;
  std::set<SeatId> freed;
  for (const Record& record : records) {
    if (record.kind == RecordKind::room) head = json::restore<Head>(record.text);
    if (record.kind == RecordKind::shared) saved.shared = record.text;
    if (record.kind == RecordKind::pass) passes.restore(record);
    if (record.kind == RecordKind::seat) saved.seats.push_back(record.text);
    if (record.kind == RecordKind::place) {
      auto place = json::restore<Place>(record.text);
      const SeatId seat{record.number};
      if (seat != seat_at(saved.roster.size())) throw std::runtime_error("a seat is missing");
      saved.roster.push_back({seat, std::move(place.name), place.bot, place.removed});
      if (place.freed) freed.insert(seat);
    }
  }
  const Game* game = find_game(games, head.game);
  if (!game) throw std::runtime_error("its game is not in this program");
  if (saved.seats.size() != saved.roster.size()) throw std::runtime_error("a seat is missing");

  Room room{*game, std::move(code), std::move(head), game->resume(std::move(saved))};
  room.passes_ = std::move(passes);
  room.freed_ = std::move(freed);
  return room;
}

bool Room::has_unsaved() const {
  return unsaved_.head || unsaved_.shared || !unsaved_.seats.empty() || !unsaved_.places.empty() ||
         !unsaved_.log.empty() || unsaved_.opened_at || passes_.has_unsaved();
}

RoomWrite Room::take_unsaved() {
  Unsaved unsaved = std::exchange(unsaved_, {});
  RoomWrite write{.action = unsaved.is_new ? RoomWrite::Action::create : RoomWrite::Action::update,
                  .code = code_,
                  .key = std::move(unsaved.key),
                  .opened_at = unsaved.opened_at,
                  .log = std::move(unsaved.log),
                  .picture = std::move(unsaved.picture)};
  std::vector<Record>& records = write.records;
  if (unsaved.head) records.push_back({RecordKind::room, 0, json::write(head_)});
  if (unsaved.shared) records.push_back({RecordKind::shared, 0, match_->save_shared()});
  passes_.take_unsaved(records);
  for (const SeatId seat : unsaved.seats) {
    records.push_back({RecordKind::seat, static_cast<int>(seat), match_->save_seat(seat)});
  }
  for (const SeatId seat : unsaved.places) {
    const Member& sitter = member(seat);
    const Place place{sitter.name, sitter.bot, sitter.removed, is_freed(seat)};
    records.push_back({RecordKind::place, static_cast<int>(seat), json::write(place)});
  }
  return write;
}

void Room::raise_version_ceiling(Version ceiling) {
  head_.version_ceiling = ceiling;
  unsaved_.head = true;
}

void Room::add_stored_log(Log stored) {
  stored.insert(stored.end(), log_->begin(), log_->end());
  log_ = std::move(stored);
}

void Room::absorb(Changes changes) {
  unsaved_.shared |= changes.shared;
  news_.shared |= changes.shared;
  for (const SeatId seat : changes.seats) {
    unsaved_.seats.insert(seat);
    news_.seats.push_back(seat);
  }
  for (std::string& entry : changes.log) {
    head_.log_bytes += entry.size();
    unsaved_.head = true;
    if (log_) log_->push_back(entry);
    unsaved_.log.push_back(std::move(entry));
  }
  enrol_new_seats();
}

// The rules add seats of their own, for bots.
void Room::enrol_new_seats() {
  for (; seats_enrolled_ < roster().size(); ++seats_enrolled_) {
    const Member& newcomer = roster()[seats_enrolled_];
    seats_by_name_.emplace(text::fold(newcomer.name), newcomer.seat);
    unsaved_.places.insert(newcomer.seat);
  }
}

RoomFacts Room::facts() const {
  return {.code = code_,
          .game = head_.game,
          .locked = head_.locked,
          .rejoin = head_.rejoin,
          .solo = head_.kind == RoomKind::solo,
          .background = head_.background,
          .door = {match_->show_door()}};
}

}  // namespace parlour
