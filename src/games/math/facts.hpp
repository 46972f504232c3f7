#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/if_any.hpp"

namespace parlour::math {

// Of a maximum, and of a table.
inline constexpr int largest_number = 100;

// `mixed` is a setting's, never a fact's.
BOOST_DEFINE_ENUM_CLASS(Operation, add, subtract, multiply, divide, mixed)

struct Fact {
  int a = 0;
  Operation operation = Operation::add;
  int b = 0;

  int result() const;
  // Of the two that a round's maximum limits: in a division, the divisor and the result.
  int largest_term() const;
  // Whether some setting could deal it.
  bool is_playable() const;
  bool is_trivial() const;
  // Whether it is the same fact the other way round.
  bool commutes() const { return operation == Operation::add || operation == Operation::multiply; }
  bool operator==(const Fact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Fact, (), (a, operation, b))

// Such as "7 × 8; 12 ÷ 3".
std::string as_text(const std::vector<Fact>& facts);

struct Setting {
  Operation operation = Operation::add;
  int max = 0;
  std::optional<int> table;
  bool practise = false;
  int seconds = 0;
  // In a round of just these, `operation` and `max` only describe them.
  IfAny<std::vector<Fact>> facts;
  // In order, and without repeats.
  IfAny<std::vector<int>> tables;
  // Never false, like `check`, so that equal settings are written alike.
  IfAny<bool> personal;
  IfAny<int> count;
  IfAny<int> seconds_each;
  // The times tables check.
  IfAny<bool> check;

  // Whether it could deal the fact, either way round.
  bool allows(const Fact& fact) const;
  bool operator==(const Setting& other) const;
};
BOOST_DESCRIBE_STRUCT(Setting, (),
                      (operation, max, table, practise, seconds, facts, tables, personal, count,
                       seconds_each, check))

// Every fact of one operation that the setting's maximum and tables allow.
std::vector<Fact> facts_of(Operation operation, const Setting& setting);

// The setting's chosen facts, or else its facts of each operation.
std::vector<std::vector<Fact>> groups_of_facts(const Setting& setting);

}  // namespace parlour::math
