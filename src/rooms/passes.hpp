#pragma once

#include <boost/container/flat_set.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/bucket.hpp"
#include "rooms/store.hpp"
#include "rules/game.hpp"

namespace parlour {

struct LastAccepted {
  std::string client;
  std::int64_t n = 0;
};
BOOST_DESCRIBE_STRUCT(LastAccepted, (), (client, n))

// What one token allows, and what has been done with it.
struct Pass {
  std::string hash;
  std::optional<SeatId> seat;
  bool host = false;
  // The hash of the key that the seat was asked for with.
  IfAny<std::string> key;
  Time issued_at;
  // The most recent comes last.
  std::vector<LastAccepted> clients;
  // Not stored.
  Bucket commands;

  bool has_accepted(const std::string& client, std::int64_t n) const;
};
BOOST_DESCRIBE_STRUCT(Pass, (), (hash, seat, host, key, issued_at, clients))

// A room's passes, and which of them are not saved yet.
class Passes {
 public:
  void restore(const Record& record);
  void take_unsaved(std::vector<Record>& records);
  bool has_unsaved() const { return !unsaved_.empty(); }

  const Pass* find(const std::string& hash) const;
  const Pass* find_by_key(const std::string& key) const;
  std::optional<SeatId> hosts_seat() const;

  // True if the seat had so many passes that its oldest had to go.
  bool issue(Pass pass);
  // The host's passes only lose the seat.
  void revoke(SeatId seat);

  bool allows_command(const std::string& hash, Time now);
  void accept(const std::string& hash, const std::string& client, std::int64_t n);

 private:
  void erase(std::size_t number);

  // By record number.
  std::vector<std::optional<Pass>> passes_;
  boost::unordered_flat_map<std::string, std::size_t> numbers_;
  // Over std::vector, because moving Boost's own has a path that throws.
  boost::container::flat_set<std::size_t, std::less<>, std::vector<std::size_t>> unsaved_;
};

}  // namespace parlour
