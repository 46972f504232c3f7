#include "faults.hpp"

namespace parlour::simulator {
namespace {

class FaultyReader final : public ResultsReader {
 public:
  FaultyReader(std::unique_ptr<ResultsReader> reader, Fault fault)
      : reader_(std::move(reader)), fault_(fault) {}

  void read_results(const ResultsQuery& query,
                    const std::function<void(const ResultRow&)>& take) override {
    reader_->read_results(query, take);
    if (fault_ == Fault::reads_results_twice) reader_->read_results(query, take);
  }

  std::vector<Progress> read_progress(std::int64_t group) override {
    if (fault_ == Fault::reads_no_progress) return {};
    return reader_->read_progress(group);
  }

  std::vector<ResultRow> read_latest(const LatestQuery& query) override {
    return reader_->read_latest(query);
  }

 private:
  std::unique_ptr<ResultsReader> reader_;
  Fault fault_;
};

}  // namespace

Receipts FaultyDisk::commit(const Batch& given) {
  if (fault_ == Fault::none) return Disk::commit(given);
  Batch batch = given;
  for (RoomWrite& write : batch) {
    if (write.results.empty()) continue;
    if (fault_ == Fault::doubles_results) write.results.push_back(write.results.front());
    if (fault_ == Fault::drops_results) write.results.pop_back();
  }
  return Disk::commit(batch);
}

std::optional<RoomCode> FaultyDisk::code_for_key(const TokenHash& key) {
  std::optional<RoomCode> code = Disk::code_for_key(key);
  if (code && fault_ == Fault::forgets_keys && rooms.at(code->text()).group) code.reset();
  return code;
}

std::unique_ptr<ResultsReader> FaultyDisk::open_reader() {
  return std::make_unique<FaultyReader>(Disk::open_reader(), fault_);
}

std::vector<RoomCode> FaultyDisk::rooms_to_sweep(std::size_t most) {
  return Disk::rooms_to_sweep(fault_ == Fault::never_sweeps ? 0 : most);
}

}  // namespace parlour::simulator
