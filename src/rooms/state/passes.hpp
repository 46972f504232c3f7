#pragma once

#include <boost/container/flat_set.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <map>
#include <optional>
#include <set>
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

// The last `n` of a pass's most recent client.
struct LatestCommand {
  std::size_t pass = 0;
  std::int64_t n = 0;
};
BOOST_DESCRIBE_STRUCT(LatestCommand, (), (pass, n))

// A room's passes, and which of them are not saved yet.
//
// Most moves change a seat's record, and only the last `n` of a pass. The seat's record then
// carries that number, which spares writing the pass. When the pass is next written, the seat's
// record is too, so the number in it is never out of date.
class Passes {
 public:
  void restore(const Record& record);
  void restore_carried(SeatId seat, const LatestCommand& latest);
  // `seats` are those whose records are written along with these. It may add to them.
  void take_unsaved(std::vector<Record>& records, std::set<SeatId>& seats);
  IfAny<LatestCommand> carried_by(SeatId seat) const;
  bool has_unsaved() const { return !unsaved_.empty() || !renumbered_.empty(); }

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
  // It uses std::vector, because moving Boost's own vector may throw.
  using Numbers = boost::container::flat_set<std::size_t, std::less<>, std::vector<std::size_t>>;

  void erase(std::size_t number);

  // By record number.
  std::vector<std::optional<Pass>> passes_;
  boost::unordered_flat_map<TokenHash, std::size_t> numbers_;
  Numbers unsaved_;
  // In these, only the last `n` is unsaved.
  Numbers renumbered_;
  std::map<SeatId, std::size_t> carried_;
};

}  // namespace parlour
