#pragma once

#include "simulation.hpp"
#include "world/disk.hpp"
#include "world/timeline.hpp"

// Stores that break their contract, to show that the simulator's checks can fail.
namespace parlour::simulator {

// Answers at once from a copy of its own, and passes each batch on to the disk later. It starts
// doing so once everyone is seated, so that it is a move that gives it away.
class HastyStore final : public Disk {
 public:
  HastyStore(Timeline& timeline, Disk& disk) : timeline_(timeline), disk_(disk) {}

  Receipts commit(const Batch& batch) override {
    const auto save = [this, batch] { disk_.commit(batch); };
    timeline_.now() < hasty_from_ ? save() : timeline_.after(5ms, save);
    return Disk::commit(batch);
  }

 private:
  Timeline& timeline_;
  Disk& disk_;
  Time hasty_from_ = timeline_.now() + 8s;
};

// A good disk, unless the fault is one in keeping groups.
class FaultyDisk final : public Disk {
 public:
  explicit FaultyDisk(Fault fault) : fault_(fault) {}

  Receipts commit(const Batch& given) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::unique_ptr<ResultsReader> open_reader() override;
  std::vector<RoomCode> rooms_to_sweep(std::size_t most) override;

 private:
  Fault fault_;
};

}  // namespace parlour::simulator
