#include "games/mind/views.hpp"

#include "games/mind/levels.hpp"

namespace parlour::mind {
namespace {

PlayerView player_view(const Table<Mind>& table, SeatId seat) {
  const Member& member = table.member(seat);
  const Player& player = table.seat_of(seat);
  const bool bot = is_bot(table, seat);
  const bool excused = is_excused(table, seat);
  PlayerView view{.seat = seat,
                  .name = member.name,
                  .cards = player.hand.size(),
                  .ready = excused || player.ready,
                  .hesitating = player.hesitating,
                  .agreed = table.shared().phase == Phase::voting && (excused || player.agreed),
                  .online = member.bot || member.online,
                  .bot = bot};
  if (player.away_since && !bot && table.shared().is_under_way()) {
    view.replaceable_at = *player.away_since + long_absence;
  }
  return view;
}

}  // namespace

SharedView shared_view(const Table<Mind>& table) {
  const Shared& shared = table.shared();
  const std::vector<SeatId> seats = seats_at(table);
  SharedView view{.phase = shared.phase,
                  .lowest_card = shared.lowest_card,
                  .level = shared.level,
                  .levels = levels_for(shared.team.empty() ? seats.size() : shared.team.size()),
                  .lives = shared.lives,
                  .shurikens = shared.shurikens,
                  .run = shared.run,
                  .pile = {shared.pile.begin(), shared.pile.end()},
                  .discards = shared.discards,
                  .last = shared.last,
                  .until = shared.until,
                  .team = shared.team == seats ? IfAny<std::vector<NamedSeat>>{}
                                               : with_names(table, shared.team),
                  .host_away = is_host_away(table),
                  .players_may_start = may_players_start(table),
                  .seats = shared.seats,
                  .most_lives = shared.most_lives(),
                  .blind = shared.blind};
  view.pile.resize(shared.pile.size() + shared.face_down.size());
  for (const Member& member : table.roster()) {
    if (member.spectator && member.online && !member.removed)
      view.watchers.push_back({member.seat, member.name});
  }
  view.players.reserve(seats.size());
  for (const SeatId seat : seats) view.players.push_back(player_view(table, seat));
  return view;
}

SeatView seat_view(const Table<Mind>& table, SeatId seat) {
  const Player& player = table.seat_of(seat);
  SeatView view{Cards(player.hand.begin() + std::ssize(player.holds), player.hand.end())};
  if (table.member(seat).spectator) view.watching = true;
  if (player.queued) view.queued = true;
  return view;
}

DoorView door_view(const Table<Mind>& table) {
  return {table.shared().seats, free_seats(table), table.shared().is_under_way()};
}

}  // namespace parlour::mind
