#include "games/math/grasp.hpp"

#include <boost/describe/enum_from_string.hpp>

namespace parlour::math {
namespace {

constexpr Millis longest_quick_time = 3s;
static_assert(static_cast<int>(Grasp::missed) - static_cast<int>(Grasp::slow) ==
              Troubles::answers_to_learn);

Grasp by_time(Millis taken) { return taken > longest_quick_time ? Grasp::slow : Grasp::quick; }

Grasp owing(int answers) { return Grasp{static_cast<int>(Grasp::slow) + answers}; }

Grasp grasp_of(const PastFact& fact) {
  const int owed = fact.right_since_miss ? Troubles::answers_to_learn - *fact.right_since_miss : 0;
  return owed > 0 ? owing(owed) : by_time(fact.time.value_or(0ms));
}

}  // namespace

Grasp after_right_answer(Grasp before, Millis taken) {
  return before > Grasp::nearly_learnt ? Grasp{static_cast<int>(before) - 1} : by_time(taken);
}

Grasps grasps_of(const Paces& paces, const Troubles& troubles, std::optional<Time> last_played,
                 const Past* past) {
  Grasps grasps;
  for (const auto& [id, time] : paces.times()) grasps[id] = by_time(time);
  for (const Trouble& trouble : troubles.facts) {
    if (trouble.is_shaky()) grasps[trouble.id] = owing(trouble.owed);
  }
  if (!past) return grasps;

  const bool has_this_rooms_rounds = past->until >= last_played;
  for (const PastFact& known : past->facts) {
    Fact fact{.a = known.a, .b = known.b};
    if (!boost::describe::enum_from_string(known.operation.c_str(), fact.operation)) continue;
    if (has_this_rooms_rounds || !grasps.contains(id_of(fact)))
      grasps[id_of(fact)] = grasp_of(known);
  }
  return grasps;
}

}  // namespace parlour::math
