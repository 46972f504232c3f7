#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "games/mind/levels.hpp"
#include "games/mind/spectators.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

Verdict check_may_set_up(const Turn<Mind>& turn) {
  if (!turn.actor().host && !may_players_start(turn)) {
    return refuse(Code::host_only, "Only the host can do that.");
  }
  if (turn.shared().is_under_way()) return already_started();
  return check_not_watching(turn);
}

std::string name_for_bot(const Roster& roster) {
  constexpr std::array stars{"Altair", "Rigel", "Sirius", "Deneb", "Antares", "Polaris", "Capella"};
  for (std::size_t tried = 0;; ++tried) {
    std::string name = stars[tried % stars.size()];
    if (tried >= stars.size()) name += ' ' + std::to_string(roster.size() + tried);
    const auto has_it = [key = text::fold(name)](const Member& member) {
      return text::fold(member.name) == key;
    };
    if (std::ranges::none_of(roster, has_it)) return name;
  }
}

}  // namespace

Result<Shared> open(const Opening<Mind>& opening) {
  const Options& options = opening.options;
  const int lowest_card = options.lowest_card.value_or(0);
  if (lowest_card != 0 && lowest_card != 1) {
    return refuse(Code::bad_options, "lowest_card must be 0 or 1.");
  }
  const int seats = options.seats.value_or(usual_seats);
  if (std::cmp_less(seats, fewest_players) || std::cmp_greater(seats, most_players)) {
    return refuse(Code::bad_options, "seats must be from 2 to 8.");
  }
  return Shared{.lowest_card = lowest_card,
                .opened_at = opening.date,
                .seats = seats,
                .blind = options.blind.value_or(false),
                .rematch = options.rematch.value_or(false)};
}

Verdict join(Turn<Mind>& turn) {
  if (turn.shared().is_under_way()) return already_started();
  if (turn.actor().host && !turn.shared().creator) turn.edit_shared().creator = turn.seat_id();
  return accept();
}

Verdict act(Turn<Mind>& turn, const AddBot&) {
  if (Verdict allowed = check_may_set_up(turn); !allowed) return allowed;
  turn.seat_bot(name_for_bot(turn.roster()));
  return accept();
}

Verdict act(Turn<Mind>& turn, const Start& start) {
  if (Verdict allowed = check_may_set_up(turn); !allowed) return allowed;
  const std::vector<SeatId> team = seats_at(turn);
  if (team.size() < fewest_players) {
    return refuse(Refusal::too_few_players, "It takes two to play. Invite someone, or add a bot.");
  }

  for (const SeatId seat : turn.shared().team) turn.edit_seat(seat).hand.clear();
  for (const SeatId seat : team) {
    if (turn.member(seat).online) continue;
    // A time that was stored before a restart may lie ahead.
    IfAny<Time>& away_since = turn.edit_seat(seat).away_since;
    away_since = std::min(away_since.value_or(turn.now()), turn.now());
  }
  if (start.blind) turn.edit_shared().blind = *start.blind;
  begin_game(turn, team);
  return accept();
}

Verdict act(Turn<Mind>& turn, const Abandon&) {
  if (!turn.shared().is_under_way()) {
    return refuse(Refusal::not_playing, "There is no game to end.");
  }
  abandon_game(turn);
  return accept();
}

void notice(Turn<Mind>& turn, const LeftBehind&) {
  if (turn.shared().is_under_way()) abandon_game(turn);
}

// The table shows the latest game, which makes no sense without one of its hands.
void forget(Turn<Mind>& turn, SeatId seat) {
  if (turn.shared().creator == seat) turn.edit_shared().creator.reset();
  if (std::ranges::count(turn.shared().team, seat) > 0) abandon_game(turn);
}

}  // namespace parlour::mind
