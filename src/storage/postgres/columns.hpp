#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/values.hpp"

// A batch turned on its side: one array for each parameter of the statements that write it.
namespace parlour::postgres {

bool only_checks(const RoomWrite& write);
// Whether MoveColumns hold all of it.
bool is_plain_move(const RoomWrite& write);

// $1 to $13.
class MoveColumns {
 public:
  explicit MoveColumns(const Batch& batch);
  std::vector<std::string_view> parameters() const;

 private:
  void add_contents(std::int64_t place, const RoomWrite& write);

  Array ids_{Array::Of::bigint};
  Array owners_{Array::Of::bigint};
  Array actions_{Array::Of::text};
  Array openings_{Array::Of::bigint};
  Array pictures_{Array::Of::bytea};

  Array record_places_{Array::Of::bigint};
  Array kinds_{Array::Of::bigint};
  Array numbers_{Array::Of::bigint};
  Array values_{Array::Of::text};

  Array entry_places_{Array::Of::bigint};
  Array entries_{Array::Of::text};

  Array locks_{Array::Of::bigint};
  Array exclusive_{Array::Of::bigint};
};

// $14 to $27.
class OtherColumns {
 public:
  explicit OtherColumns(const Batch& batch);
  void append_to(std::vector<std::string_view>& parameters) const;

 private:
  void add_marks(std::int64_t place, const RoomWrite& write);
  void add_result(std::int64_t place, const ResultRow& row);

  Array groups_{Array::Of::bigint};
  Array codes_{Array::Of::text};
  Array keys_{Array::Of::text};
  Array on_desk_{Array::Of::bigint};

  // A mark is one small thing to do to a room, or to one member in it.
  Array mark_places_{Array::Of::bigint};
  Array marks_{Array::Of::text};
  Array mark_members_{Array::Of::bigint};

  Array result_places_{Array::Of::bigint};
  Array result_members_{Array::Of::bigint};
  Array times_{Array::Of::bigint};
  Array assignments_{Array::Of::bigint};
  Array completes_{Array::Of::bigint};
  Array late_{Array::Of::bigint};
  Array results_{Array::Of::text};
};

}  // namespace parlour::postgres
