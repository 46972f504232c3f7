#include "games/math/rules.hpp"

#include <algorithm>
#include <tuple>

#include "games/math/dealer.hpp"
#include "rules/seating.hpp"

namespace parlour::math {
namespace {

bool is_in_range(int number) { return number >= 1 && number <= largest_number; }

Problem out_of_range(Reason reason, std::string message, Details details = {}) {
  return refuse(Code::out_of_range, std::move(message)).because(reason, std::move(details));
}

Verdict check_facts(const Start& start) {
  if (start.table || start.practise.value_or(false)) {
    return out_of_range(Reason::only_facts, R"(With "facts", leave out "table" and "practise".)");
  }
  const std::vector<Fact>& facts = *start.facts;
  if (facts.empty() || facts.size() > max_chosen_facts) {
    const std::string limit = std::to_string(max_chosen_facts);
    return out_of_range(Reason::fact_count, "Choose from 1 to " + limit + " facts.",
                        {{"limit", limit}});
  }
  const auto bad = std::ranges::find_if_not(facts, &Fact::is_playable);
  if (bad == facts.end()) return accept();
  const std::string place = std::to_string(bad - facts.begin() + 1);
  return out_of_range(Reason::bad_fact,
                      "Fact " + place +
                          " needs one operation, numbers from 0 to 100, and a whole "
                          "answer that is not negative.",
                      {{"place", place}});
}

// The same facts give the same setting, in whatever order they came.
Setting setting_of(std::vector<Fact> facts, int seconds) {
  std::ranges::sort(facts, {}, [](const Fact& fact) {
    return std::tuple{fact.operation, fact.a, fact.b};
  });
  facts.erase(std::unique(facts.begin(), facts.end()), facts.end());

  Setting setting{.operation = facts.front().operation, .max = 1, .seconds = seconds};
  for (const Fact& fact : facts) {
    if (fact.operation != setting.operation) setting.operation = Operation::mixed;
    setting.max = std::max(setting.max, fact.largest_term());
  }
  setting.facts.emplace(std::move(facts));
  return setting;
}

Result<Setting> setting_of(const Start& start) {
  const int seconds = start.seconds.value_or(default_seconds);
  if (start.facts) {
    if (const Verdict good = check_facts(start); !good) return good.problem();
    return setting_of(*start.facts, seconds);
  }
  if (!start.operation || !start.max) {
    const std::string field = start.operation ? "max" : "operation";
    return refuse(Code::bad_request, "The field \"" + field + "\" is missing.");
  }
  return Setting{*start.operation, *start.max, start.table, start.practise.value_or(false),
                 seconds};
}

Verdict check_setting(const Turn<Math>& turn, const Setting& setting) {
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
  const Result<Setting> chosen = setting_of(start);
  if (!chosen) return chosen.problem();
  const Setting& setting = *chosen;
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
