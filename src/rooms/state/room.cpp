#include "rooms/state/room.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/overloaded.hpp"
#include "rooms/state/pictures.hpp"
#include "rules/items.hpp"
#include "rules/seating.hpp"

namespace parlour {

// What a `seat` record holds beside the game's fields.
struct Carried {
  IfAny<LatestCommand> latest_command;
};
BOOST_DESCRIBE_STRUCT(Carried, (), (latest_command))

namespace {

constexpr std::size_t longest_client = 100;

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

const Game* find_game(const Games& games, std::string_view id) {
  const auto found =
      std::ranges::find(games, id, [](const Game* game) { return game->traits().id; });
  return found == games.end() ? nullptr : *found;
}

Room::Room(const Game& game, RoomCode code, RoomRecord record, std::unique_ptr<Match> match)
    : game_(game),
      code_(std::move(code)),
      record_(std::move(record)),
      match_(std::move(match)),
      changes_{.log = RoomLog{record_.log_bytes}, .keeps_plays = record_.group.has_value()},
      seating_(game.traits(), record_, *match_, changes_) {}

Result<RoomPtr> Room::open(const Game& game, RoomCode code, RoomKind kind,
                           const CreateRoom& request, const Moment& moment) {
  const Traits& traits = game.traits();
  const Rejoin rejoin = request.rejoin.value_or(traits.default_rejoin);
  if (rejoin == Rejoin::name && !traits.may_rejoin_by_name) {
    return refuse(Code::bad_options,
                  "Hands are secret in this game, so rejoin must be \"device\".");
  }
  auto match = game.start(moment, kind, request.options.value_or(boost::json::object{}));
  if (!match) return match.problem();

  auto room = std::make_unique<Room>(
      game, std::move(code), RoomRecord{std::string{traits.id}, kind, rejoin}, *std::move(match));
  room->start_clock(moment);
  Unsaved& unsaved = room->changes_.unsaved;
  unsaved = {.is_new = true, .room = true, .shared = true, .opened_at = moment.date};
  if (request.key) room->record_.request = fingerprint_of(request);
  if (request.lacks_password) room->record_.lacks_password = true;
  if (request.name || request.solo.value_or(false)) {
    const Verdict seated = room->seating_.seat_host(request.name, moment);
    if (!seated) return seated.problem();
  }
  return room;
}

RoomPtr Room::restore(const Games& games, RoomCode code, const std::vector<Record>& records) {
  RoomRecord own;
  SavedMatch saved;
  std::vector<MemberRecord> members;
  for (const Record& record : records) {
    if (record.kind == RecordKind::room) own = json::restore<RoomRecord>(record.text);
    if (record.kind == RecordKind::shared) saved.shared = record.text;
    if (record.kind == RecordKind::seat) saved.seats.push_back(record.text);
    if (record.kind == RecordKind::member) {
      const SeatId seat{record.number};
      if (seat != seat_at(members.size())) throw std::runtime_error("a seat is missing");
      const MemberRecord& member = members.emplace_back(json::restore<MemberRecord>(record.text));
      saved.roster.push_back({.seat = seat,
                              .name = member.name,
                              .bot = member.bot,
                              .removed = member.removed,
                              .erased = member.erased.has_value(),
                              .spectator = member.spectator.has_value()});
    }
  }
  const Game* game = find_game(games, own.game);
  if (!game) throw std::runtime_error("its game is not in this program");
  if (saved.seats.size() != members.size()) throw std::runtime_error("a seat is missing");

  auto room = std::make_unique<Room>(*game, std::move(code), std::move(own),
                                     game->resume(std::move(saved)));
  for (std::size_t at = 0; at < members.size(); ++at) room->seating_.load(seat_at(at), members[at]);
  Passes& passes = room->seating_.passes();
  for (const Record& record : records) {
    if (record.kind == RecordKind::pass) passes.restore(record);
    if (record.kind == RecordKind::seat) {
      const auto [latest] = json::restore<Carried>(record.text);
      if (latest) passes.restore_carried(SeatId{record.number}, *latest);
    }
    if (record.kind == RecordKind::document) room->documents_.restore(record);
  }
  return room;
}

bool Room::has_unsaved() const {
  return changes_.unsaved.any() || changes_.log.has_unsaved() || seating_.passes().has_unsaved() ||
         documents_.has_unsaved();
}

RoomWrite Room::take_unsaved(Time date) {
  Unsaved unsaved = std::exchange(changes_.unsaved, {});
  const bool rights_changed = seating_.passes().has_unsaved() || !unsaved.members.empty();
  if (game_.traits().is_read_by_other_rooms && rights_changed) {
    record_.revision = record_.revision.value_or(0) + 1;
    unsaved.room = true;
  }
  record_.log_bytes = changes_.log.bytes();
  RoomWrite write{.action = unsaved.is_new ? RoomWrite::Action::create : RoomWrite::Action::update,
                  .code = code_,
                  .key = std::move(unsaved.key),
                  .opened_at = unsaved.opened_at,
                  .picture = std::move(unsaved.picture)};
  write.group = group_id_;
  write.results = result_rows(unsaved, date);
  write.members_seated = std::move(unsaved.members_seated);
  write.members_cleared = std::move(unsaved.members_cleared);
  write.members_erased = std::move(unsaved.members_erased);
  write.ends_invitations = unsaved.ends_invitations;
  changes_.log.take_unsaved(write);

  std::vector<Record>& records = write.records;
  if (unsaved.room) records.push_back({RecordKind::room, 0, json::write(record_)});
  if (unsaved.shared) records.push_back({RecordKind::shared, 0, match_->save_shared()});
  seating_.passes().take_unsaved(records, unsaved.seats);
  for (const SeatId seat : unsaved.seats) {
    std::string text = match_->save_seat(seat);
    if (const IfAny<LatestCommand> latest = seating_.passes().carried_by(seat)) {
      text = json::with_field(std::move(text), "latest_command", *latest);
    }
    records.push_back({RecordKind::seat, static_cast<int>(seat), std::move(text)});
  }
  for (const SeatId seat : unsaved.members) {
    records.push_back(
        {RecordKind::member, static_cast<int>(seat), json::write(seating_.record_of(seat))});
  }
  documents_.take_unsaved(records);
  return write;
}

std::vector<ResultRow> Room::result_rows(const Unsaved& unsaved, Time date) const {
  std::vector<ResultRow> rows;
  for (const auto& [seat, played] : unsaved.plays) {
    // Bots and erased members have no membership.
    const auto membership = seating_.memberships().find(seat);
    if (membership == seating_.memberships().end()) continue;
    ResultRow& row = rows.emplace_back();
    row.member = static_cast<int>(membership->second.member);
    row.at = date;
    row.text = encode_play(record_.game, played);
    if (const std::optional<Homework>& homework = record_.group->homework) {
      row.assignment = homework->assignment;
      row.completes = played.goal == homework->goal;
      row.late = homework->due && date > *homework->due;
    }
  }
  return rows;
}

RoomWrite Room::erasure() const {
  RoomWrite write{.action = RoomWrite::Action::erase, .code = code_};
  write.group = group_id_;
  write.members_cleared = changes_.unsaved.members_cleared;
  return write;
}

Result<Reply> Room::command(const TokenHash& hash, const json::Value& message, const Moment& moment,
                            Rehearsal* rehearsal) {
  const Result<Actor> actor = seating_.actor_for(hash);
  if (!actor) return actor.problem();
  const Result<Numbering> numbering = numbering_of(message);
  if (!numbering) return numbering.problem();

  const auto& [client, n] = *numbering;
  Reply reply;
  if (n) reply.n = *n;
  if (client && n && seating_.passes().find(hash)->has_accepted(*client, *n)) {
    reply.result = Outcome::repeat;
    return reply;
  }
  const Verdict verdict = is_room_command(message) ? administer(*actor, message, moment)
                                                   : play(*actor, message, moment, rehearsal);
  if (!verdict) {
    if (verdict.problem().is(Code::bad_request)) return verdict.problem();
    reply.result = Outcome::refused;
    reply.error = verdict.problem();
  } else if (client && n) {
    seating_.passes().accept(hash, *client, *n);
  }
  return reply;
}

RehearsalPtr Room::set_up_rehearsal(const Actor& actor, const json::Value& message,
                                    const Moment& moment) {
  std::unique_ptr<Match> copy =
      rehearsal_.expired() ? match_->copy_if_slow(actor, message) : nullptr;
  if (!copy) return nullptr;
  auto rehearsal =
      std::make_shared<Rehearsal>(Rehearsal{std::move(copy), message, actor, moment.now,
                                            moment.date, moment.random.split(), news_count_});
  rehearsal_ = rehearsal;
  return rehearsal;
}

Verdict Room::play(const Actor& actor, const json::Value& message, const Moment& moment,
                   Rehearsal* rehearsal) {
  if (has_full_log() && !match_->is_in_mid_game()) {
    return refuse(Code::room_full, "This room's record of games is full. Open a new room.")
        .because(RoomReason::record_full);
  }
  if (record_.lacks_password && json::text_field(message, "type") == AddItem::type) {
    return refuse(Code::bad_password,
                  "A list of your own needs a room made with the host password.")
        .because(RoomReason::needs_password);
  }
  const bool is_rehearsed = rehearsal && rehearsal == rehearsal_.lock().get() &&
                            rehearsal->outcome && rehearsal->news_count == news_count_ &&
                            !changes_.news.any();
  return change([&](Match& match) {
    if (!is_rehearsed) return match.play(moment, actor, message);
    if (*rehearsal->outcome) match.take_state(*rehearsal->match);
    return *std::exchange(rehearsal->outcome, std::nullopt);
  });
}

News Room::take_news() {
  if (changes_.news.any()) ++news_count_;
  return std::exchange(changes_.news, {});
}

Verdict Room::administer(const Actor& actor, const json::Value& message, const Moment& moment) {
  const Result<RoomCommand> command = json::read<RoomCommand>(message);
  if (!command) return command.problem();
  if (Verdict allowed = check_sender<HostCommand>(actor); !allowed) return allowed;

  const Overloaded check{[](const Lock&) { return accept(); },
                         [&](const auto& other) { return check_seat(roster(), other.seat); }};
  if (Verdict known = std::visit(check, *command); !known) return known;
  const Overloaded obey{
      [&](const Lock& order) { return lock(order.on); },
      [&](const Remove& order) { return seating_.remove(order.seat, moment); },
      [&](const Restore& order) { return seating_.restore(order.seat, moment); },
      [&](const Free& order) { return seating_.free(order.seat, moment); },
      [&](const Rename& order) { return seating_.rename(order.seat, order.name); }};
  return std::visit(obey, *command);
}

Verdict Room::lock(bool on) {
  record_.locked = on;
  changes_.unsaved.room = changes_.news.settings = true;
  return accept();
}

void Room::tell(const Moment& moment, const Notice& notice) {
  seating_.note_turn(match_->tell(moment, notice));
}

Verdict Room::set_picture(std::optional<std::string> bytes) {
  if (!game_.traits().has_background) {
    return refuse(Code::not_found, "This game has no background.");
  }
  if (bytes) {
    if (const auto type = picture_type(*bytes); !type) return type.problem();
  }
  record_.background = bytes ? std::optional{hash_of(*bytes).text().substr(0, 16)} : std::nullopt;
  changes_.unsaved.picture = std::move(bytes).value_or("");
  changes_.unsaved.room = changes_.news.settings = true;
  return accept();
}

void Room::set_group(GroupLink link) {
  record_.group = std::move(link);
  changes_.keeps_plays = changes_.unsaved.room = true;
}

void Room::set_version_ceiling(Version ceiling) {
  record_.version_ceiling = ceiling;
  changes_.unsaved.room = true;
}

void Room::start_clock(const Moment& moment) {
  if (!match_->next_deadline()) record_.clock.reset();
  clock_ = {moment, record_.clock};
  match_->set_clock_lead(clock_.lead());
}

void Room::keep_clock(const Moment& moment) {
  if (!match_->next_deadline()) return;
  const ClockReading reading = clock_.read(moment);
  if (record_.clock && !was_date_set_between(*record_.clock, reading)) {
    // The reading's age matters only if the date is set back while no process has the room. That
    // is rare, so a newer one goes along with another change, and only now and then.
    const bool is_old = reading.now >= record_.clock->now + 5s;
    if (!changes_.unsaved.shared && !(is_old && has_unsaved())) return;
  }
  record_.clock = reading;
  changes_.unsaved.room = true;
}

RoomFacts Room::facts() const {
  RoomFacts facts{.code = code_.text(),
                  .game = record_.game,
                  .locked = record_.locked,
                  .rejoin = record_.rejoin,
                  .solo = record_.kind == RoomKind::solo,
                  .background = record_.background,
                  .door = {match_->show_door()}};
  if (record_.group) facts.group = record_.group->code.text();
  return facts;
}

}  // namespace parlour
