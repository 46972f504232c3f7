#include "games/math/rules.hpp"

#include "games/math/dealer.hpp"
#include "rules/seating.hpp"

namespace parlour::math {
namespace {

bool is_in_range(int number) { return number >= 1 && number <= largest_number; }

Verdict check_setting(const Turn<Math>& turn, const Setting& setting) {
  const auto out_of_range = [](Reason reason, std::string message) {
    return refuse(Code::out_of_range, std::move(message)).because(reason);
  };
  const bool has_tables =
      setting.operation == Operation::multiply || setting.operation == Operation::divide;
  const bool is_alone = turn.actor().seat && count_players(turn.roster()) == 1;

  if (!is_in_range(setting.max))
    return out_of_range(Reason::bad_max, "Choose a maximum from 1 to 100.");
  if (setting.table && !is_in_range(*setting.table)) {
    return out_of_range(Reason::bad_table, "Choose a table from 1 to 100.");
  }
  if (setting.table && !has_tables) {
    return out_of_range(Reason::no_tables, "For one table, choose multiplication or division.");
  }
  if (setting.practise && !is_alone) {
    return out_of_range(Reason::not_alone,
                        "Slow facts are one player's own. Play alone to practise them.");
  }
  return accept();
}

}  // namespace

Result<Shared> open(const Opening<Math>& opening) {
  return Shared{{.solo = opening.kind == RoomKind::solo}};
}

Verdict act(Turn<Math>& turn, const Start& start) {
  const Setting setting{.operation = start.operation,
                        .max = start.max,
                        .table = start.table,
                        .practise = start.practise.value_or(false),
                        .seconds = start.seconds.value_or(default_seconds)};
  if (Verdict begun = rounds::begin_round(turn, setting); !begun) return begun;
  if (Verdict good = check_setting(turn, setting); !good) return good;

  const Paces paces = setting.practise ? turn.seat().paces : Paces{};
  turn.edit_shared().deck = deal(setting, paces, turn.random());
  return accept();
}

Verdict act(Turn<Math>& turn, const Answer& answer) {
  if (Verdict playing = rounds::check_playing(turn); !playing) return playing;
  Player& player = turn.seat();
  if (answer.index != player.score) return refuse(Refusal::stale, "That is not the open problem.");
  const Fact& fact = turn.shared().problem(answer.index);
  if (answer.value != fact.result()) return refuse(Refusal::wrong, "That is not the answer.");

  ++player.score;
  if (answer.ms) {
    player.paces.record(fact, Millis{static_cast<int>(std::clamp(*answer.ms, 0.0, 60'000.0))});
  }
  return accept();
}

}  // namespace parlour::math
