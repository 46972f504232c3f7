#pragma once

#include <set>

#include "storage/sqlite/database.hpp"

namespace parlour::sqlite {

struct OverdueRooms {
  Millis running_time{};
  std::vector<RoomCode> to_erase;
};

// Does all of Store::expire but the erasing, in the caller's transaction. The rooms that were
// `loaded` since the last step start their grace again.
OverdueRooms note_overdue(Database& database, const ExpiryStep& step,
                          const std::set<std::int64_t>& loaded);

bool is_any_overdue(Database& database);

}  // namespace parlour::sqlite
