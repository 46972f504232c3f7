#include "groups/requests/handling.hpp"

namespace parlour::groups {

Verdict check_growth(Groups& groups, Room& group, std::size_t bytes) {
  // They are all in memory while the group is.
  constexpr std::size_t most_document_bytes = std::size_t{64} << 20;
  if (groups.cache.context().store_is_full) return problems::server_full();
  if (group.documents().bytes() + bytes <= most_document_bytes) return accept();
  return refuse(Code::too_large, "A group's lists and homework hold at most 64 MiB. Delete some.")
      .because(Reason::group_too_large);
}

Result<int> reserve_document(Groups& groups, LiveRoom& group, std::size_t bytes) {
  // The store numbers a room's records up to this.
  constexpr int highest_number = (1 << 20) - 1;
  if (const Verdict fits = check_growth(groups, group.room(), bytes); !fits) return fits.problem();
  if (table_of(group.room()).shared().last_document == highest_number) {
    return refuse(Code::room_full, "This group has had a million lists. Start a new group.");
  }
  int number = 0;
  edit_group(group.room(), group.moment(),
             [&](Turn<Group>& turn) { number = ++turn.edit_shared().last_document; });
  return number;
}

// The hash of a caller's key is pure hex. A group's id would not do, as `parlour copy` changes it.
TokenHash room_key(const RoomCode& group, const std::string& purpose) {
  return TokenHash{"group-" + hash_of(group.text() + " " + purpose).text()};
}

}  // namespace parlour::groups
