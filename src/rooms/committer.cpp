#include "rooms/committer.hpp"

#include <utility>

namespace parlour {

void Committer::stir(LiveRoom& room) {
  if (std::exchange(stages_[&room].is_stirred, true)) return;
  stirred_.push_back(room.shared_from_this());
  if (std::exchange(is_flush_due_, true)) return;
  threads_.on_rooms_thread([this] {
    is_flush_due_ = false;
    flush();
  });
}

void Committer::flush() {
  const bool store_is_busy = !committing_.empty();
  Batch batch;
  for (const LiveRoomPtr& room : std::exchange(stirred_, {})) {
    const auto stage = stages_.find(room.get());
    if (stage == stages_.end()) continue;
    if (store_is_busy && (stage->second.is_committing || room->needs_store())) {
      awaiting_commit_.push_back(room);
    } else {
      stages_.erase(stage);
      ship(room, batch);
    }
  }
  if (!batch.empty()) {
    errands_.run<Receipts>([batch = std::move(batch)](Store& store) { return store.commit(batch); },
                           [this](const Result<Receipts>& receipts) { receive(receipts); });
  }
  // The next commit is on its way, so the disk works while these are sent.
  for (const Delivery& delivery : std::exchange(deliveries_, {})) {
    for (const Letter& letter : delivery.letters) letter(delivery.saved);
  }
  hooks_.on_flushed();
}

void Committer::ship(const LiveRoomPtr& room, Batch& batch) {
  std::optional<Parcel> parcel = room->take_parcel();
  if (!parcel) return lose(*room, problems::unavailable());
  if (parcel->write) {
    const bool erases = parcel->write->action == RoomWrite::Action::erase;
    committing_.push_back(
        {room, room->room().head().version_ceiling, erases, std::move(parcel->letters)});
    batch.push_back(std::move(*parcel->write));
    stages_[room.get()].is_committing = true;
  } else {
    deliveries_.push_back({accept(), std::move(parcel->letters)});
  }
  hooks_.on_settled(*room);
}

void Committer::receive(const Result<Receipts>& receipts) {
  ++(receipts ? commits_ : failed_commits_);
  if (receipts) errands_.note_saved();

  std::vector<Shipment> shipments = std::exchange(committing_, {});
  for (std::size_t at = 0; at < shipments.size(); ++at) {
    LiveRoom& room = *shipments[at].room;
    Verdict saved = accept();
    if (!receipts) saved = receipts.problem();
    if (receipts && !receipts->at(at)) {
      saved = problems::unavailable().because(RoomReason::claim_lapsed);
    }
    deliveries_.push_back({saved, std::move(shipments[at].letters)});
    if (!saved || shipments[at].erases) {
      lose(room, saved);
      continue;
    }
    room.claim = *receipts->at(at);
    room.saved_version_ceiling = shipments[at].version_ceiling;
    Stage& stage = stages_.at(&room);
    stage.is_committing = false;
    if (!stage.is_stirred) stages_.erase(&room);
  }
  stirred_.insert(stirred_.begin(), awaiting_commit_.begin(), awaiting_commit_.end());
  awaiting_commit_.clear();
  flush();
}

void Committer::lose(LiveRoom& room, const Verdict& saved) {
  deliveries_.push_back({saved, room.abandon()});
  stages_.erase(&room);
  hooks_.on_lost(room);
}

}  // namespace parlour
