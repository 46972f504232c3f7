#pragma once

#include "base/if_any.hpp"
#include "groups/messages.hpp"

namespace parlour::groups {

struct Week {
  // Monday at midnight, in the report's time zone.
  Time start;
  int right = 0;
  int wrong = 0;
};
BOOST_DESCRIBE_STRUCT(Week, (), (start, right, wrong))

BOOST_DEFINE_ENUM_CLASS(Trend, up, steady, down)

struct Misspelling {
  std::string value;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(Misspelling, (), (value, count))

struct WordTotal {
  std::string word;
  int right = 0;
  int wrong = 0;
  int missed_by = 0;
  // The commonest first.
  IfAny<std::vector<Misspelling>> wrong_answers;
};
BOOST_DESCRIBE_STRUCT(WordTotal, (), (word, right, wrong, missed_by, wrong_answers))

struct WrongAnswer {
  int value = 0;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(WrongAnswer, (), (value, count))

struct FactTotal {
  int a = 0;
  std::string operation;
  int b = 0;
  int right = 0;
  int wrong = 0;
  // The mean of the right answers.
  std::optional<Millis> ms;
  int missed_by = 0;
  // The commonest first.
  std::vector<WrongAnswer> wrong_answers;
};
BOOST_DESCRIBE_STRUCT(FactTotal, (), (a, operation, b, right, wrong, ms, missed_by, wrong_answers))

struct Sitting {
  Time at;
  std::string game;
  int right = 0;
  int wrong = 0;
};
BOOST_DESCRIBE_STRUCT(Sitting, (), (at, game, right, wrong))

struct MemberSummary {
  SeatId seat{};
  std::string name;
  bool removed = false;
  std::optional<Time> last_played;
  int right = 0;
  int wrong = 0;
  std::size_t sittings = 0;
  std::optional<Trend> trend;
  std::vector<Week> weeks;
};
BOOST_DESCRIBE_STRUCT(MemberSummary, (),
                      (seat, name, removed, last_played, right, wrong, sittings, trend, weeks))

// In both reports, words and facts come most often missed first.
struct GroupReport {
  std::vector<MemberSummary> members;
  std::vector<Week> weeks;
  std::vector<WordTotal> words;
  std::vector<FactTotal> facts;
};
BOOST_DESCRIBE_STRUCT(GroupReport, (), (members, weeks, words, facts))

struct MemberReport {
  std::string name;
  std::vector<Sitting> sittings;
  std::vector<Week> weeks;
  std::optional<Trend> trend;
  std::vector<WordTotal> words;
  std::vector<FactTotal> facts;
};
BOOST_DESCRIBE_STRUCT(MemberReport, (), (name, sittings, weeks, trend, words, facts))

}  // namespace parlour::groups
