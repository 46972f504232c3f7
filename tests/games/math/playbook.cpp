#include "playbook.hpp"

#include "games/math/game.hpp"
#include "games/math/views.hpp"

namespace parlour::math {
namespace {

Math::Command host_command(Random& random) {
  if (random.one_in(8)) return rounds::Finish{};
  if (random.one_in(8)) return rounds::ShowLeaders{random.one_in(2)};
  Start start{.operation = Operation{random.between(0, 4)},
              .max = random.between(0, 12),
              .seconds = random.between(4, 12)};
  if (random.one_in(5)) start.table = random.between(0, 12);
  if (random.one_in(5)) {
    start.facts = std::vector{Fact{random.between(0, 12), *start.operation, random.between(0, 3)}};
  }
  if (random.one_in(6)) start.tables = std::vector{random.between(0, 12), random.between(1, 12)};
  if (random.one_in(3)) start.personal = true;
  if (random.one_in(4)) start.count = random.between(0, 6);
  if (random.one_in(4)) start.seconds_each = random.between(0, 3);
  return start;
}

Math::Command random_command(const Table<Math>& table, const Actor& actor, Random& random) {
  if (!actor.seat) return host_command(random);
  const SeatView view = seat_view(table, *actor.seat);
  if (view.problems.empty()) return Answer{};
  const Question& question = view.problems.at(random.one_in(12) ? view.problems.size() - 1 : 0);
  const int slip = random.one_in(12) ? 1 : 0;
  const int round = table.shared().round - (random.one_in(12) ? 1 : 0);
  const int ms = random.between(-100, 30'000);
  if (random.one_in(8)) return PassProblem{question.index, ms, round};
  if (random.one_in(6)) return Miss{question.index, question.result() + 1 - slip, ms, round};
  return Answer{question.index, question.result() + slip, ms, round};
}

// How fast someone is, their misses and their bests, are their own affair.
void disguise(State<Math>& state, const Actor& viewer) {
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    if (viewer.seat == seat_at(at)) continue;
    state.seats[at].paces.record({6, Operation::multiply, 7}, 9s);
    state.seats[at].troubles.record_miss({6, Operation::multiply, 7}, 9s);
    state.seats[at].mistakes.clear();
    state.seats[at].bests.clear();
    if (auto& lesson = state.seats[at].lesson) std::ranges::reverse(lesson->facts);
  }
}

}  // namespace

Playbook playbook() {
  return make_playbook<Math>(game(), no_content, {"{}"}, random_command, disguise);
}

}  // namespace parlour::math
