#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

namespace parlour::math {

// Of a maximum, and of a table.
inline constexpr int largest_number = 100;

// `mixed` is a setting's, never a fact's.
BOOST_DEFINE_ENUM_CLASS(Operation, add, subtract, multiply, divide, mixed)

struct Setting {
  Operation operation = Operation::add;
  int max = 0;
  std::optional<int> table;
  bool practise = false;
  int seconds = 0;

  bool operator==(const Setting&) const = default;
};
BOOST_DESCRIBE_STRUCT(Setting, (), (operation, max, table, practise, seconds))

struct Fact {
  int a = 0;
  Operation operation = Operation::add;
  int b = 0;

  int result() const;
  bool is_trivial() const;
  bool operator==(const Fact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Fact, (), (a, operation, b))

// Every fact of one operation that the setting's maximum and table allow.
std::vector<Fact> facts_of(Operation operation, const Setting& setting);

}  // namespace parlour::math
