#include "games/math/start.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace parlour::math {
namespace {

constexpr int check_count = 25;
constexpr int check_seconds_each = 6;
constexpr int check_max = 12;

std::vector<int> check_tables() { return {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}; }

bool is_within(int number, int most) { return number >= 1 && number <= most; }

Problem out_of_range(Reason reason, std::string message, Details details = {}) {
  return refuse(Code::out_of_range, std::move(message)).because(reason, std::move(details));
}

Verdict check_facts(const Start& start) {
  if (start.table || start.tables || start.practise.value_or(false)) {
    return out_of_range(Reason::only_facts,
                        R"(With "facts", leave out "table", "tables" and "practise".)");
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
Setting setting_for(std::vector<Fact> facts) {
  std::ranges::sort(facts, {},
                    [](const Fact& fact) { return std::tuple{fact.operation, fact.a, fact.b}; });
  facts.erase(std::unique(facts.begin(), facts.end()), facts.end());

  Setting setting{.operation = facts.front().operation, .max = 1};
  for (const Fact& fact : facts) {
    if (fact.operation != setting.operation) setting.operation = Operation::mixed;
    setting.max = std::max(setting.max, fact.largest_term());
  }
  setting.facts.emplace(std::move(facts));
  return setting;
}

Verdict check_numbers(const Setting& setting) {
  const auto is_table = [](int table) { return is_within(table, largest_number); };
  if (!is_within(setting.max, largest_number)) {
    return out_of_range(Reason::bad_max, "Choose a maximum from 1 to 100.");
  }
  if (setting.table && !is_table(*setting.table)) {
    return out_of_range(Reason::bad_table, "Choose a table from 1 to 100.");
  }
  if (setting.table && setting.tables) {
    return out_of_range(Reason::table_and_tables, R"(Give "table" or "tables", not both.)");
  }
  if (setting.table && setting.operation != Operation::multiply &&
      setting.operation != Operation::divide) {
    return out_of_range(Reason::no_tables, "For one table, choose multiplication or division.");
  }
  const auto& tables = setting.tables;
  if (tables &&
      (tables->empty() || tables->size() > max_tables || !std::ranges::all_of(*tables, is_table))) {
    return out_of_range(Reason::bad_tables, "Choose 1 to 20 tables, each from 1 to 100.");
  }
  return accept();
}

// Which facts the round may deal.
Result<Setting> range_of(const Start& start) {
  if (start.facts) {
    if (const Verdict good = check_facts(start); !good) return good.problem();
    return setting_for(*start.facts);
  }
  if (!start.operation || !start.max) {
    const std::string field = start.operation ? "max" : "operation";
    return refuse(Code::bad_request, "The field \"" + field + "\" is missing.");
  }
  Setting setting{*start.operation, *start.max, start.table, start.practise.value_or(false)};
  if (start.tables) {
    const std::set<int> tables{start.tables->begin(), start.tables->end()};
    setting.tables.emplace(tables.begin(), tables.end());
  }
  if (const Verdict good = check_numbers(setting); !good) return good.problem();
  return setting;
}

Verdict check_play(const Setting& setting) {
  if (setting.personal && setting.practise) {
    return out_of_range(Reason::personal_and_practise,
                        R"(Choose "personal" or "practise", not both.)");
  }
  if (setting.count && !is_within(*setting.count, max_count)) {
    return out_of_range(Reason::bad_count, "Choose a count of 1 to 1,000 problems.");
  }
  if (setting.seconds_each && !is_within(*setting.seconds_each, max_seconds_each)) {
    return out_of_range(Reason::bad_seconds_each, "Choose from 1 to 60 seconds for each problem.");
  }
  if (setting.seconds_each && !setting.count && setting.seconds == 0) {
    return out_of_range(
        Reason::no_end,
        "With a time for each problem, also choose a count of problems, or a time for the round.");
  }
  return accept();
}

Start with_checks_defaults(Start start) {
  if (!start.operation) start.operation = Operation::multiply;
  if (!start.max) start.max = check_max;
  if (!start.count) start.count = check_count;
  if (!start.seconds_each) start.seconds_each = check_seconds_each;
  return start;
}

bool has_checks_problems(const Setting& setting) {
  return setting.operation == Operation::multiply && setting.max == check_max &&
         setting.count.value_or(0) == check_count &&
         setting.tables.value_or(check_tables()) == check_tables() && !setting.table &&
         !setting.facts && !setting.personal && !setting.practise;
}

}  // namespace

Result<Setting> setting_of(const Start& given) {
  const bool asks_for_check = given.check.value_or(false);
  const Start start = asks_for_check ? with_checks_defaults(given) : given;
  Result<Setting> range = range_of(start);
  if (!range) return range;

  Setting setting = *std::move(range);
  setting.seconds = start.seconds.value_or(start.count ? 0 : default_seconds);
  if (start.personal.value_or(false)) setting.personal = true;
  if (start.count) setting.count = *start.count;
  if (start.seconds_each) setting.seconds_each = *start.seconds_each;
  if (const Verdict good = check_play(setting); !good) return good.problem();

  if (asks_for_check && !has_checks_problems(setting)) {
    return out_of_range(Reason::only_check,
                        R"(With "check", only "seconds" and "seconds_each" can be changed.)");
  }
  if (has_checks_problems(setting) &&
      (asks_for_check || start.seconds_each == check_seconds_each)) {
    setting.check = true;
    setting.tables.emplace(check_tables());
  }
  return setting;
}

}  // namespace parlour::math
