#include "rooms/store.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

namespace parlour {

bool is_for_desk(const RoomWrite& creation) {
  const auto own = std::ranges::find(creation.records, RecordKind::room, &Record::kind);
  if (creation.group || own == creation.records.end()) return false;

  boost::json::error_code ignored;
  const boost::json::value record = boost::json::parse(own->text, ignored);
  const boost::json::value* kind = record.find_pointer("/kind", ignored);
  return kind != nullptr && *kind == "hosted";
}

}  // namespace parlour
