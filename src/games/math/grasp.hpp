#pragma once

#include <map>

#include "games/math/troubles.hpp"
#include "rules/past.hpp"

namespace parlour::math {

// How well a player has a fact. From `missed`, each answer at the first try is one step back up the
// list, as far as `slow`. These numbers are stored.
enum class Grasp { unmet, quick, slow, nearly_learnt, right_once, missed };

inline bool is_shaky(Grasp grasp) { return grasp > Grasp::slow; }

// After an answer at the first try.
Grasp after_right_answer(Grasp before, Millis taken);

using Grasps = std::map<FactId, Grasp>;

// What the room knows of a player, and what their group does. `last_played` is the date of their
// latest round in the room. Where both know a fact, the one that is more up to date counts.
Grasps grasps_of(const Paces& paces, const Troubles& troubles, std::optional<Time> last_played,
                 const Past* past);

}  // namespace parlour::math
