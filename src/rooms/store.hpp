#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/series.hpp"
#include "base/time.hpp"
#include "rooms/codes.hpp"
#include "rooms/results.hpp"
#include "rooms/secrets.hpp"

namespace parlour {

// These numbers are stored. A document is one of a group's lists or pieces of homework.
enum class RecordKind { room = 0, shared = 1, pass = 2, seat = 3, member = 4, document = 5 };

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

// Is given a room's records, which are none if it has gone, and its log.
using UseSnapshot = std::function<void(std::vector<Record>, const Series<std::string>& log)>;

// An update with nothing in it only checks the claim.
struct RoomWrite {
  enum class Action { update, create, erase };

  Action action = Action::update;
  RoomCode code;
  // Unused by `create`.
  Claim claim;
  // For `create` alone: the key that the room was asked for with.
  std::optional<TokenHash> key;
  // Always there for `create`. The latest date is kept, so a slow clock cannot age a room.
  std::optional<Time> opened_at;
  std::vector<Record> records;
  // Entries to add to the room's log.
  std::vector<std::string> log;
  // The bytes of a new picture. Empty takes the picture away.
  std::optional<std::string> picture;
  // Whether `log` is the whole log.
  bool replaces_log = false;
  bool ends_invitations = false;

  // The id of the room's group, on every write of such a room.
  std::optional<std::int64_t> group;
  // Added to the results of `group`, except those of members who have a tombstone.
  std::vector<ResultRow> results;
  // Members of `group` who now have a seat here.
  std::vector<int> members_seated;
  // Erased members of whom this room now holds nothing. The store forgets that they sat here, and
  // deletes their results once more. It also goes with `erase`.
  std::vector<int> members_cleared;
  // In a group's own write: these members get a tombstone, and their results are deleted.
  std::vector<int> members_erased;
};

// Whether a `create` makes a hosted room, by its `room` record, that belongs to no group.
bool is_for_desk(const RoomWrite& creation);

// A room appears at most once in a batch.
using Batch = std::vector<RoomWrite>;

// For each write of a batch: the room's claim, or nothing if that write was left out because the
// claim has lapsed, a new room's code or key is taken, or the room's group is gone.
using Receipts = std::vector<std::optional<Claim>>;

struct ListedRoom {
  RoomCode code;
  Time opened_at;
  // As `peek` gives it.
  StoredRoom stored;
};

// The last room of the page before.
struct ListCursor {
  Time opened_at;
  std::int64_t id = 0;
};

// Running time passes only while a server runs, whatever the date. The store keeps its total.
struct ExpiryStep {
  // A room is overdue if it was last opened before this. A group is not, while any of its rooms has
  // been opened since.
  Time opened_before;
  // The total is raised to this, if it is lower.
  Millis running_time{};
  // The running time for which a room must stay overdue. Loading or opening it starts that again.
  Millis grace{};
  std::size_t most_erased = 0;
};

struct ExpiryReport {
  Millis running_time{};
  std::vector<RoomCode> erased;
  bool any_overdue = false;
};

// Its message names the cause in one line, and holds no password and nothing of a room.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Another process serves from the store's folder.
struct FolderInUse : StoreError {
  using StoreError::StoreError;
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
  // An erased room leaves nothing behind: no record, log, picture or invitation. An erased group
  // takes its rooms, results and tombstones along. A room's results outlive the room.
  virtual Receipts commit(const Batch& batch) = 0;

  // Takes the room over. It writes nothing unless the store is shared.
  virtual std::optional<StoredRoom> load(const RoomCode& code) = 0;
  // Takes nothing over, and gives the records up to that kind, as they were at one moment.
  virtual std::optional<StoredRoom> peek(const RoomCode& code,
                                         RecordKind last = RecordKind::shared) = 0;

  virtual std::optional<RoomCode> code_for_key(const TokenHash& key) = 0;
  virtual std::vector<std::string> read_log(std::int64_t room) = 0;
  virtual std::optional<std::string> read_picture(std::int64_t room) = 0;

  // An invitation is the hash of a host's token that was made outside the serving
  // process. `invite` is false if there is no such room.
  virtual bool invite(const RoomCode& code, const TokenHash& hash) = 0;
  virtual bool is_invited(std::int64_t room, const TokenHash& hash) = 0;

  // Any thread may call this one. Destroy the reader before the store.
  virtual std::unique_ptr<ResultsReader> open_reader() = 0;
  // And this one, which shows a room as it was at one moment. It has a connection of its own, so
  // `use` may take its time.
  virtual void read_snapshot(std::int64_t room, const UseSnapshot& use) = 0;
  // Rooms where a member with a tombstone is still seated, oldest first.
  virtual std::vector<RoomCode> rooms_to_sweep(std::size_t most) = 0;

  // Like `invite`, it works beside a running server.
  virtual void add_desk_token(const TokenHash& hash, bool ends_earlier) = 0;
  virtual bool is_desk_token(const TokenHash& hash) = 0;
  // The rooms for which `is_for_desk` held, by `opened_at` and then id, newest first.
  virtual std::vector<ListedRoom> list_hosted(std::optional<ListCursor> after,
                                              std::size_t most) = 0;

  // Notes which rooms are overdue, and erases those whose grace is over. A group waits until its
  // rooms have gone, since one of them may be in use.
  virtual ExpiryReport expire(const ExpiryStep& step) = 0;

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
