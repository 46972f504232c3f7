#include "rooms/state/records.hpp"

#include <boost/json/serialize.hpp>

namespace parlour {

TokenHash fingerprint_of(const CreateRoom& request) {
  const json::Value options = request.options.value_or(boost::json::object{});
  return hash_of(json::write(request.game) + json::write(request.name) +
                 json::write(request.solo.value_or(false)) + json::write(request.rejoin) +
                 json::write(request.key) + boost::json::serialize(options));
}

}  // namespace parlour
