#include "rooms/saving/committer.hpp"

#include <utility>

#include "base/invariant.hpp"

namespace parlour {

void Committer::mark_dirty(LiveRoom& room) {
  if (!std::exchange(stages_[&room].is_dirty, true)) dirty_.push_back(room.shared_from_this());
}

Flushed Committer::flush(Task on_committed) {
  const bool store_is_busy = !in_flight_.empty();
  Batch batch;
  for (const LiveRoomPtr& room : std::exchange(dirty_, {})) {
    const auto stage = stages_.find(room.get());
    if (stage == stages_.end()) continue;
    if (store_is_busy && (stage->second.is_committing || room->needs_store())) {
      deferred_.push_back(room);
    } else {
      stages_.erase(stage);
      collect(room, batch);
    }
  }
  if (!batch.empty()) {
    invariant(!store_is_busy, "one commit is under way at a time");
    queue_.run<Receipts>(
        [batch = std::move(batch)](Store& store) { return store.commit(batch); },
        [this, on_committed = std::move(on_committed)](const Result<Receipts>& receipts) {
          finish_commit(receipts);
          on_committed();
        });
  }
  return std::exchange(flushed_, {});
}

void Committer::collect(const LiveRoomPtr& room, Batch& batch) {
  std::optional<PendingCommit> pending = room->take_pending_commit();
  if (!pending) return give_up(room, problems::unavailable());
  if (pending->write) {
    const bool erases = pending->write->action == RoomWrite::Action::erase;
    in_flight_.push_back({room, erases, std::move(pending->after)});
    batch.push_back(std::move(*pending->write));
    stages_[room.get()].is_committing = true;
  } else {
    flushed_.replies.push_back({accept(), std::move(pending->after)});
  }
  flushed_.collected.push_back(room);
}

void Committer::finish_commit(const Result<Receipts>& receipts) {
  ++(receipts ? commits_ : failed_commits_);
  if (receipts) queue_.note_saved();

  std::vector<InFlight> finished = std::exchange(in_flight_, {});
  invariant(!receipts || receipts->size() == finished.size(), "each write has a receipt");
  for (std::size_t at = 0; at < finished.size(); ++at) {
    auto& [room, erases, after] = finished[at];
    Verdict saved = accept();
    if (!receipts) saved = receipts.problem();
    if (receipts && !receipts->at(at)) saved = problems::claim_lapsed();
    flushed_.replies.push_back({saved, std::move(after)});
    if (!saved || erases) {
      give_up(room, saved);
      continue;
    }
    room->mark_saved(*receipts->at(at));
    Stage& stage = stages_.at(room.get());
    stage.is_committing = false;
    if (!stage.is_dirty) stages_.erase(room.get());
  }
  dirty_.insert(dirty_.begin(), deferred_.begin(), deferred_.end());
  deferred_.clear();
}

void Committer::give_up(const LiveRoomPtr& room, const Verdict& saved) {
  flushed_.replies.push_back({saved, room->abandon()});
  flushed_.to_drop.push_back(room);
  stages_.erase(room.get());
}

}  // namespace parlour
