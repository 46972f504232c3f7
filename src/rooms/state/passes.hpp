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

// A `lasting` pass is a printed card or a host's link, which others do not crowd out. A `door` pass
// only lists a group's names and tries pictures; its seat is the member who asked for it.
BOOST_DEFINE_ENUM_CLASS(PassKind, lasting, door)

// What one token allows, and what has been done with it.
struct Pass {
  TokenHash hash;
  std::optional<SeatId> seat;
  bool host = false;
  // The key that the seat was asked for with.
  IfAny<TokenHash> key;
  Time issued_at;
  IfAny<PassKind> kind;
  // The most recent comes last.
  std::vector<LastAccepted> clients;
  // Not stored.
  Bucket commands;

  bool has_accepted(const std::string& client, std::int64_t n) const;
};
BOOST_DESCRIBE_STRUCT(Pass, (), (hash, seat, host, key, issued_at, kind, clients))

// A room's passes, and which of them are not saved yet.
class Passes {
 public:
  void restore(const Record& record);
  void take_unsaved(std::vector<Record>& records);
  bool has_unsaved() const { return !unsaved_.empty(); }

  const Pass* find(const TokenHash& hash) const;
  const Pass* find_by_key(const TokenHash& key) const;
  std::optional<SeatId> hosts_seat() const;

  // True if the seat had so many passes that its oldest had to go.
  bool issue(Pass pass);
  void make_lasting(const TokenHash& hash);
  // Ends the seat's passes. A host's pass loses the seat, and keeps the host's rights.
  void revoke(SeatId seat);
  // Ends the host's passes, and the door passes that the host asked for.
  void revoke_hosts();

  bool allows_command(const TokenHash& hash, Time now);
  void accept(const TokenHash& hash, const std::string& client, std::int64_t n);

 private:
  void erase(std::size_t number);

  // By record number.
  std::vector<std::optional<Pass>> passes_;
  boost::unordered_flat_map<TokenHash, std::size_t> numbers_;
  // It uses std::vector, because moving Boost's own vector may throw.
  boost::container::flat_set<std::size_t, std::less<>, std::vector<std::size_t>> unsaved_;
};

}  // namespace parlour
