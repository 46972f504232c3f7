#pragma once

#include <cstddef>
#include <map>
#include <memory>

#include "net/ip.hpp"

namespace parlour::net {

// How many connections each address has open. It is for one thread.
class AddressCounts {
  using Counts = std::map<Ip, std::size_t>;

  struct Release {
    void operator()(const Ip* address) const {
      const auto entry = counts->find(*address);
      if (--entry->second == 0) counts->erase(entry);
    }

    std::shared_ptr<Counts> counts;
  };

 public:
  // Counts as one until it is destroyed, unless it is empty. It may outlive the counts.
  using Ticket = std::unique_ptr<const Ip, Release>;

  std::size_t of(const Ip& address) const {
    const auto entry = counts_->find(address);
    return entry == counts_->end() ? 0 : entry->second;
  }

  Ticket add(const Ip& address) {
    const auto entry = counts_->try_emplace(address).first;
    ++entry->second;
    return {&entry->first, Release{counts_}};
  }

 private:
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace parlour::net
