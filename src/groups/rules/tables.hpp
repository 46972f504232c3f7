#pragma once

#include "groups/rules/rules.hpp"

// Splitting the members over the tables of a game that has few seats.
namespace parlour::groups {

// How many tables those who are online need. A key gets the same answer each time.
std::size_t count_tables(Turn<Group>& turn, const TableSizes& sizes,
                         const std::optional<std::string>& key);

// Deals those who are online round the activity's tables, at random.
void fill_tables(Turn<Group>& turn);

// A member who has no table yet is sent to the smallest.
void give_table(Turn<Group>& turn, SeatId member);

}  // namespace parlour::groups
