#pragma once

#include "games/math/facts.hpp"
#include "rules/game.hpp"

// What a host asks for, and the setting that it makes.
namespace parlour::math {

inline constexpr int default_seconds = 30;
inline constexpr std::size_t max_chosen_facts = 200;
inline constexpr std::size_t max_tables = 20;
inline constexpr int max_count = 1000;
inline constexpr int max_seconds_each = 60;

struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Sender sender = Sender::leader;
  // These two are ignored with `facts`. Without `facts` or `check`, they are needed.
  std::optional<Operation> operation;
  std::optional<int> max;
  std::optional<int> seconds;
  std::optional<int> table;
  std::optional<bool> practise;
  std::optional<std::vector<Fact>> facts;
  std::optional<std::vector<int>> tables;
  std::optional<bool> personal;
  std::optional<int> count;
  std::optional<int> seconds_each;
  std::optional<bool> check;
};
BOOST_DESCRIBE_STRUCT(Start, (),
                      (operation, max, seconds, table, practise, facts, tables, personal, count,
                       seconds_each, check))

BOOST_DEFINE_ENUM_CLASS(Reason, bad_max, bad_table, no_tables, not_alone, fact_count, bad_fact,
                        only_facts, bad_tables, table_and_tables, personal_and_practise, bad_count,
                        bad_seconds_each, no_end, only_check)

// However the same round is asked for, its setting is the same.
Result<Setting> setting_of(const Start& given);

}  // namespace parlour::math
