#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "rules/roster.hpp"
#include "rules/traits.hpp"

namespace parlour {

// The order in which a standing room's seats were last used. It numbers the uses, so that setting
// the clock cannot upset it.
class UseOrder {
 public:
  // False if the seat was the latest already.
  bool note_use(SeatId seat);
  void load(SeatId seat, std::int64_t last_use);
  // 0 for a seat with no use on record.
  std::int64_t last_use(SeatId seat) const;

  // The offline seat that has gone unused the longest, among those that would make space.
  std::optional<SeatId> first_to_give_way(const Roster& roster, const Traits& traits) const;

 private:
  std::map<SeatId, std::int64_t> last_uses_;
  std::int64_t uses_ = 0;
};

}  // namespace parlour
