#include "groups/reports/past.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <tuple>

#include "rules/played.hpp"

namespace parlour::groups {
namespace {

// It is given the results from the latest to the earliest.
class PastFacts {
 public:
  void add(const FactResult& result) {
    const std::tuple key{result.operation, result.a, result.b};
    if (!tallies_.contains(key)) {
      if (facts_.size() == most_past_facts) return;
      tallies_[key].place = facts_.size();
      facts_.push_back({result.a, result.operation, result.b});
    }
    Tally& tally = tallies_.at(key);
    PastFact& fact = facts_[tally.place];
    if (!fact.time && result.right > 0) fact.time = result.time / result.right;
    if (!fact.right_since_miss && result.wrong > 0) fact.right_since_miss = tally.right;
    tally.right += result.right;
  }

  std::vector<PastFact> take() && { return std::move(facts_); }

 private:
  struct Tally {
    std::size_t place = 0;
    int right = 0;
  };

  std::vector<PastFact> facts_;
  boost::unordered_flat_map<std::tuple<std::string, int, int>, Tally> tallies_;
};

}  // namespace

Past read_past(ResultsReader& results, std::int64_t group, int member, std::string_view game,
               Time today) {
  const std::vector<ResultRow> rows = results.read_latest(
      {group, member, today - longest_past, start_of_play(game), most_past_results});
  if (rows.empty()) return {};
  PastFacts facts;
  for (const ResultRow& row : rows) {
    const StoredPlay stored = decode_play(row.text);
    for (const FactResult& result : stored.played.facts) facts.add(result);
  }
  return {rows.front().at, std::move(facts).take()};
}

}  // namespace parlour::groups
