#pragma once

#include "ledger.hpp"
#include "network.hpp"

namespace parlour::simulator {

struct World {
  Timeline& timeline;
  Network& network;
  Random& random;
  Disk& disk;
  Ledger& ledger;
  MoveId last_move = 0;
};

// How long a device waits for an answer before it asks again.
inline constexpr Millis patience = 1s;

// What a person plays on. Once it is destroyed, nothing more arrives.
class Device : public std::enable_shared_from_this<Device> {
 protected:
  explicit Device(World& world) : world_(world) {}

  // `check` sees a good answer as it leaves the server, and `arrive` if it gets here.
  template <class T>
  Callback<T> over_http(const std::function<void(const T&)>& check,
                        const std::function<void(const T&)>& arrive) {
    return [&world = world_, weak = weak_from_this(), check, arrive](const Result<T>& result) {
      if (!result) {
        const Problem& problem = result.problem();
        return world.ledger.expect(!problem.is(Code::bad_request) && !problem.is(Code::bad_options),
                                   "a good request was called bad: " + problem.message);
      }
      if (weak.expired()) return;
      check(*result);
      world.network.carry([weak, arrive, value = *result] {
        if (!weak.expired()) arrive(value);
      });
    };
  }

  World& world_;
};

}  // namespace parlour::simulator
