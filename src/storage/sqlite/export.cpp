#include "storage/sqlite/export.hpp"

#include "storage/sqlite/format.hpp"
#include "storage/sqlite/sqlite_reader.hpp"

namespace parlour::sqlite {
namespace {

// The transaction is never committed.
Database open_as_current(const DataFolder& folder) {
  Database database = open_database(folder.database());
  begin_up_to_date(database);
  return database;
}

}  // namespace

Export::Export(DataFolder folder) : folder_(std::move(folder)), db_(open_as_current(folder_)) {}

void Export::for_each_room(const std::function<void(Room)>& take) {
  Statement rooms = db_.prepare("SELECT id, code, key, opened_at, group_id FROM rooms ORDER BY id");
  Statement invitations = db_.prepare("SELECT hash FROM invitations WHERE room = ?");
  Statement seated = db_.prepare("SELECT member FROM member_seats WHERE room = ?");
  Statement erased = db_.prepare("SELECT member FROM tombstones WHERE group_id = ?");
  for (Rows row = rooms.rows(); row.next();) {
    const std::int64_t room = row.integer(0);
    take({room,
          {.action = RoomWrite::Action::create,
           .code = RoomCode{row.text(1)},
           .key = row.is_null(2) ? std::nullopt : std::optional(TokenHash{row.text(2)}),
           .opened_at = row.time(3),
           .records = contents_.records(room),
           .log = contents_.log(room),
           .picture = contents_.picture(room),
           .group = row.is_null(4) ? std::nullopt : std::optional(row.integer(4)),
           .members_seated = seated.integers<int>(room),
           .members_erased = erased.integers<int>(room)},
          invitations.texts<TokenHash>(room)});
  }
}

void Export::for_each_result(std::int64_t group,
                             const std::function<void(const ResultRow&)>& take) {
  read_results(db_, {.group = group}, take);
}

std::vector<TokenHash> Export::desk_tokens() {
  return db_.prepare("SELECT hash FROM desk_tokens").texts<TokenHash>();
}

}  // namespace parlour::sqlite
