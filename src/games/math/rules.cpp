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

Verdict check_open(Turn<Math>& turn, std::optional<int> round, int index) {
  if (Verdict playing = rounds::begin_move(turn, round); !playing) return playing;
  if (index == turn.seat().score) return accept();
  return refuse(Refusal::stale, "That is not the open problem.");
}

std::optional<Millis> time_taken(std::optional<double> ms) {
  if (!ms) return std::nullopt;
  return Millis{static_cast<int>(std::clamp<double>(*ms, 0, longest_time.count()))};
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

  const Player learner = setting.practise ? turn.seat() : Player{};
  turn.edit_shared().deck = deal(setting, learner.paces, learner.troubles, turn.random());
  return accept();
}

Verdict act(Turn<Math>& turn, const Answer& answer) {
  if (Verdict is_open = check_open(turn, answer.round, answer.index); !is_open) return is_open;
  if (answer.value != turn.shared().problem(answer.index).result()) {
    return refuse(Refusal::wrong, "That is not the answer.");
  }
  turn.seat().solve(turn.shared(), turn.now(), time_taken(answer.ms));
  return accept();
}

Verdict act(Turn<Math>& turn, const Miss& miss) {
  if (Verdict is_open = check_open(turn, miss.round, miss.index); !is_open) return is_open;
  if (miss.value == turn.shared().problem(miss.index).result()) {
    return refuse(Code::out_of_range, "That value is right. Send it as an answer.");
  }
  turn.seat().miss(turn.shared(), turn.now(), time_taken(miss.ms), miss.value);
  return accept();
}

}  // namespace parlour::math
