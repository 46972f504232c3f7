#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "rooms/codes.hpp"
#include "rooms/secrets.hpp"

namespace parlour {

// These numbers are stored.
enum class RecordKind { room = 0, shared = 1, pass = 2, seat = 3, member = 4 };

// A room is kept as small JSON texts, so that a move rewrites only what it changed.
struct Record {
  RecordKind kind{};
  // From 0 to 2^20 - 1, and unique within its room and kind.
  int number = 0;
  // Writing an empty text erases the record.
  std::string text;

  bool operator==(const Record&) const = default;
};

// The right to write to a room. An id is never given out twice. Where processes share a store,
// each load raises `owner`, and a claim with a lower one is worthless.
struct Claim {
  std::int64_t id = 0;
  std::int64_t owner = 0;

  bool operator==(const Claim&) const = default;
};

struct StoredRoom {
  Claim claim;
  // In order of kind, then number.
  std::vector<Record> records;
};

// An update with nothing in it only checks the claim.
struct RoomWrite {
  enum class Action { update, create, erase };

  Action action = Action::update;
  RoomCode code;
  // Unused by `create`.
  Claim claim;
  // For `create` alone: the key that the room was asked for with.
  std::optional<TokenHash> key;
  // Always there for `create`.
  std::optional<Time> opened_at;
  std::vector<Record> records;
  // Entries to add to the room's log.
  std::vector<std::string> log;
  // The bytes of a new picture. Empty takes the picture away.
  std::optional<std::string> picture;
};

// A room appears at most once in a batch.
using Batch = std::vector<RoomWrite>;

// For each write of a batch: the room's claim, or nothing if that write was left out because the
// claim has lapsed, or because a new room's code or key is taken.
using Receipts = std::vector<std::optional<Claim>>;

// Its message names the cause in one line, and holds no password and nothing of a room.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What a shared store hears from the other processes. It may call these on any thread.
struct OwnershipListener {
  // The room was loaded, by this process or another, and now has this claim.
  std::function<void(RoomCode code, Claim)> on_claimed;
  // The connection was down, so a takeover may have gone unheard.
  std::function<void()> on_news_missed;
};

// Where rooms last. Calls block, come from one thread at a time, and throw StoreError. After one
// has thrown, the next tries afresh.
class Store {
 public:
  virtual ~Store() = default;

  // One transaction, on disk when this returns. If it throws, all or none of it may be there.
  // An erased room leaves nothing behind: no record, log, picture or invitation.
  virtual Receipts commit(const Batch& batch) = 0;

  // Takes the room over. It writes nothing unless the store is shared.
  virtual std::optional<StoredRoom> load(const RoomCode& code) = 0;
  // Takes nothing over, and gives only the `room` and `shared` records.
  virtual std::optional<StoredRoom> peek(const RoomCode& code) = 0;

  virtual std::optional<RoomCode> code_for_key(const TokenHash& key) = 0;
  virtual std::vector<std::string> read_log(std::int64_t room) = 0;
  virtual std::optional<std::string> read_picture(std::int64_t room) = 0;

  // An invitation is the hash of a host's token that was made outside the serving
  // process. `invite` is false if there is no such room.
  virtual bool invite(const RoomCode& code, const TokenHash& hash) = 0;
  virtual bool is_invited(std::int64_t room, const TokenHash& hash) = 0;

  // Erases up to `most` rooms that were last opened before that time, and gives their codes.
  virtual std::vector<RoomCode> erase_unopened(Time before, std::size_t most) = 0;

  // The space that rooms take. It falls when they are erased, and is cheap at any size.
  virtual std::int64_t bytes_used() = 0;
  // Throws unless a move could be saved just now.
  virtual void probe() = 0;

  // Whether other processes may take rooms over.
  virtual bool is_shared() const { return false; }
  // An empty listener ends the watch.
  virtual void watch(const OwnershipListener&) {}
};

}  // namespace parlour
