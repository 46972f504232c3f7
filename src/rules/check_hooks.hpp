#pragma once

#include "rules/game.hpp"

// Fails the build where what a game lists is not what it has, so that no function is silently
// left uncalled. Nothing here runs.
namespace parlour {

template <class G, class News>
void check_notice(Turn<G>& turn, const News& news) {
  static_assert(
      hears<G, News> == requires { notice(turn, news); },
      "Declare `notice` for this type and list the type in `Notices`, or do neither.");
}

template <class G>
void check_hooks(Turn<G>& turn, const Table<G>& table, const Review<G>& review, const Notice& news,
                 typename G::Options& options, typename G::Entry& entry) {
  static_assert(
      G::hooks.join == requires { join(turn); },
      "Declare `join` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.seat_limit == requires { seat_limit(table); },
      "Declare `seat_limit` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.write_name == requires { write_name(table, ""); },
      "Declare `write_name` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.deadline == requires { deadline(table); },
      "Declare `deadline` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.needs_round_trips == requires { needs_round_trips(table); },
      "Declare `needs_round_trips` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.is_under_way == requires { is_under_way(table); },
      "Declare `is_under_way` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.host_view == requires { host_view(table); },
      "Declare `host_view` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.door_view == requires { door_view(table); },
      "Declare `door_view` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.results == requires { results(review); },
      "Declare `results` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.results_sheet == requires { results_sheet(review); },
      "Declare `results_sheet` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.take_list == requires { take_list(options, std::vector<ListItem>{}); },
      "Declare `take_list` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.goal == requires { goal(table); },
      "Declare `goal` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.forget == requires { forget(turn, SeatId{}); },
      "Declare `forget` and list it in `hooks`, or do neither.");
  static_assert(
      G::hooks.forget_in_log == requires { forget_in_log(entry, SeatId{}); },
      "Declare `forget_in_log` and list it in `hooks`, or do neither.");
  static_assert(G::hooks.answer != std::is_same_v<typename G::Query, Nothing>,
                "Name a `Query` and list `answer` in `hooks`, or do neither.");
  static_assert(G::hooks.deadline == hears<G, DeadlinePassed>,
                "List `deadline` in `hooks` and DeadlinePassed in `Notices`, or neither.");
  std::visit([&](const auto& held) { check_notice(turn, held); }, news);
}

}  // namespace parlour
