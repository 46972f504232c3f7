#include "rooms/cache/maintenance.hpp"

namespace parlour {

Maintenance::Maintenance(RoomCache& cache, Store& store, Threads& threads)
    : cache_(cache), store_(store), clock_(cache.context().clock), expiry_(cache) {
  if (store.is_shared()) watch_ownership(threads);
  measure_space();
}

Maintenance::~Maintenance() { store_.watch({}); }

void Maintenance::run_after(const std::string& name, Millis pause, Task task) {
  cache_.alarms().ring_by(name, clock_.now() + pause, std::move(task));
}

// At `max_data_bytes` new rooms are refused. A gibibyte later, so are moves and joins.
void Maintenance::measure_space() {
  constexpr std::int64_t kept_for_games = std::int64_t{1} << 30;
  run_after("space", 5s, [this] { measure_space(); });
  RoomContext& context = cache_.context();
  // An idle server leaves its store alone, unless it is waiting for space.
  const std::uint64_t commits = cache_.counts().commits;
  if (std::exchange(commits_when_measured_, commits) == commits && !context.store_is_full) return;

  const std::int64_t limit = cache_.settings().max_data_bytes + kept_for_games;
  cache_.store_queue().run<std::int64_t>(&Store::bytes_used,
                                         [&context, limit](const Result<std::int64_t>& used) {
                                           if (used) context.store_is_full = *used >= limit;
                                         });
}

void Maintenance::watch_ownership(Threads& threads) {
  const auto on_claimed = [this, &threads](RoomCode code, Claim claim) {
    threads.on_rooms_thread([this, code = std::move(code), claim] {
      LiveRoom* room = cache_.find(code);
      if (room && room->claim() != claim) cache_.check_claim(*room);
    });
  };
  const auto on_news_missed = [this, &threads] {
    threads.on_rooms_thread([this] { cache_.check_all_claims(); });
  };
  store_.watch({on_claimed, on_news_missed});
}

}  // namespace parlour
