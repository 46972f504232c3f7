#pragma once

#include <memory>
#include <vector>

#include "world/process.hpp"

namespace parlour::simulator {

// What lies between clients and servers. While it is stormy it drops, repeats and delays.
class Network {
 public:
  Network(Timeline& timeline, Random& random) : timeline_(timeline), random_(random) {}

  Millis delay() {
    return Millis{is_stormy && random_.one_in(50) ? random_.between(200, 4000)
                                                  : random_.between(1, 40)};
  }

  bool goes_wrong(std::size_t one_in = 60) { return is_stormy && random_.one_in(one_in); }

  // A request or a response, which may be lost or overtaken.
  void carry(Task arrive) {
    if (!goes_wrong()) timeline_.after(delay(), std::move(arrive));
  }

  // A request may also come twice.
  void request(const std::function<void(Process&)>& arrive) {
    for (int copies = goes_wrong() ? 2 : 1; copies > 0; --copies) {
      carry([this, arrive] {
        if (Process* server = route()) arrive(*server);
      });
    }
  }

  // Like a proxy, it mostly keeps to one server. Null if that one is down.
  Process* route() {
    const bool strays = is_stormy && random_.one_in(100);
    return (strays ? random_.pick(servers) : servers.front()).get();
  }

  bool is_stormy = true;
  std::vector<std::unique_ptr<Process>> servers;

 private:
  Timeline& timeline_;
  Random& random_;
};

}  // namespace parlour::simulator
