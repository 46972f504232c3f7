#include "groups/rules/tables.hpp"

#include <algorithm>

#include "rules/seating.hpp"

namespace parlour::groups {
namespace {

std::vector<SeatId> members_online(const Table<Group>& group) {
  std::vector<SeatId> members = players_of(group.roster());
  std::erase_if(members, [&](SeatId seat) { return !group.member(seat).online; });
  return members;
}

}  // namespace

std::size_t count_tables(Turn<Group>& turn, const TableSizes& sizes,
                         const std::optional<std::string>& key) {
  constexpr std::size_t most_remembered = 50;
  const std::size_t people = members_online(turn).size();
  // A table would sooner have one too many than leave another short.
  const std::size_t needed = (people + sizes.most - 1) / sizes.most;
  const std::size_t count = std::max<std::size_t>(1, std::min(needed, people / sizes.fewest));
  if (!key) return count;

  std::vector<TableCount>& earlier = turn.edit_shared().table_counts;
  const auto same = std::ranges::find(earlier, hash_of(*key), &TableCount::key);
  if (same != earlier.end()) return same->count;
  if (earlier.size() == most_remembered) earlier.erase(earlier.begin());
  earlier.push_back({hash_of(*key), count});
  return count;
}

void fill_tables(Turn<Group>& turn) {
  std::vector<SeatId> members = members_online(turn);
  turn.random().shuffle(members);
  Activity& activity = turn.edit_shared().activity.value();
  auto& tables = activity.tables.emplace(activity.codes.size());
  for (std::size_t at = 0; at < members.size(); ++at)
    tables[at % tables.size()].push_back(members[at]);
}

void give_table(Turn<Group>& turn, SeatId member) {
  if (!turn.shared().activity || turn.shared().activity->room_of(member)) return;
  const auto size_of = [&](const std::vector<SeatId>& table) {
    return std::ranges::count_if(table, [&](SeatId seat) { return !turn.member(seat).removed; });
  };
  std::ranges::min_element(*turn.edit_shared().activity->tables, {}, size_of)->push_back(member);
}

}  // namespace parlour::groups
