#include "groups/upkeep/past_watch.hpp"

#include "groups/reports/past.hpp"
#include "rules/played.hpp"

namespace parlour::groups {
namespace {

constexpr Millis longest_wait_for_past = 1s;
// A result is dated before its commit, and perhaps by another machine's clock.
constexpr Millis dating_slack = 10s;

Pasts read_pasts(ResultsReader& results, std::int64_t group, const std::string& game,
                 const std::set<SeatId>& members, Time today) {
  Pasts pasts;
  for (const SeatId member : members) {
    pasts[member] = std::make_shared<const Past>(
        read_past(results, group, static_cast<int>(member), game, today));
  }
  return pasts;
}

// A member may sit in several rooms, and the oldest of their pasts counts.
void gather_pasts(const Room& room, Pasts& known) {
  for (const auto& [seat, membership] : room.seating().memberships()) {
    const PastPtr& own = room.roster()[index_of(seat)].past;
    PastPtr& oldest = known.try_emplace(membership.member, own).first->second;
    if (!own || (oldest && own->until < oldest->until)) oldest = own;
  }
}

// Those whose past was never read, or lacks a result that `recent` finds.
std::set<SeatId> out_of_date(ResultsReader& results, const ResultsQuery& recent,
                             const std::string& game, const Pasts& known) {
  std::set<SeatId> members;
  for (const auto& [member, past] : known) {
    if (!past) members.insert(member);
  }
  const std::string start = start_of_play(game);
  results.read_results(recent, [&](const ResultRow& row) {
    const auto found = known.find(SeatId{row.member});
    if (found == known.end() || !found->second || !row.text.starts_with(start)) return;
    if (found->second->until < row.at) members.insert(found->first);
  });
  return members;
}

}  // namespace

void hand_out(const Pasts& pasts, Room& room) {
  if (pasts.empty()) return;
  for (const auto& [seat, membership] : room.seating().memberships()) {
    const auto found = pasts.find(membership.member);
    if (found != pasts.end()) room.seating().set_past(seat, found->second);
  }
}

void PastWatch::read(const Room& room, std::function<void(const Pasts&)> take) {
  std::set<SeatId> members;
  for (const auto& [seat, own] : room.seating().memberships()) members.insert(own.member);
  read(room, std::move(members), std::move(take));
}

void PastWatch::read(const Room& room, std::set<SeatId> members,
                     std::function<void(const Pasts&)> take) {
  if (!room.game().traits().reads_past || members.empty()) return take({});
  const Source source{room.group_id().value(), room.record().game};
  const Time today = cache_.context().clock.date();
  const auto waiting = std::make_shared<std::function<void(const Pasts&)>>(std::move(take));
  const auto answer = [this, waiting, source, today,
                       code = room.code()](const Result<Pasts>& pasts) {
    const auto first = std::exchange(*waiting, nullptr);
    if (!first) return;
    watched_.try_emplace(source, Watched{.looked_at = today}).first->second.rooms.insert(code);
    poll_soon();
    first(pasts ? *pasts : Pasts{});
  };
  waits_.emplace_back(cache_.context().clock.now() + longest_wait_for_past,
                      [answer] { answer(Pasts{}); });
  cache_.alarms().ring_by("wait for pasts", waits_.front().first, [this] { end_long_waits(); });
  cache_.store_queue().read<Pasts>(
      [source, members = std::move(members), today](ResultsReader& results) {
        return read_pasts(results, source.first, source.second, members, today);
      },
      answer);
}

void PastWatch::end_long_waits() {
  while (!waits_.empty() && waits_.front().first <= cache_.context().clock.now()) {
    const Task end = std::move(waits_.front().second);
    waits_.pop_front();
    end();
  }
  if (waits_.empty()) return;
  cache_.alarms().ring_by("wait for pasts", waits_.front().first, [this] { end_long_waits(); });
}

void PastWatch::poll_soon() {
  cache_.alarms().ring_by("read pasts", cache_.context().clock.now() + 2s, [this] { poll(); });
}

void PastWatch::poll() {
  for (auto& [source, watched] : watched_) {
    std::erase_if(watched.rooms, [&](const RoomCode& code) { return !cache_.find(code); });
    if (!watched.rooms.empty() && !watched.is_reading) refresh(source);
  }
  std::erase_if(watched_, [](const auto& entry) { return !entry.second.is_reading; });
  if (!watched_.empty()) poll_soon();
}

void PastWatch::refresh(const Source& source) {
  Watched& watched = watched_.at(source);
  watched.is_reading = true;
  Pasts known;
  for (const RoomCode& code : watched.rooms) {
    if (LiveRoom* live = cache_.find(code)) gather_pasts(live->room(), known);
  }
  const Time today = cache_.context().clock.date();
  const ResultsQuery recent{.group = source.first,
                            .from = std::min(today, watched.looked_at) - dating_slack};

  const auto read_anew = [=, game = source.second](ResultsReader& results) {
    const std::set<SeatId> members = out_of_date(results, recent, game, known);
    return read_pasts(results, recent.group, game, members, today);
  };
  cache_.store_queue().read<Pasts>(read_anew, [this, &watched, today](const Result<Pasts>& pasts) {
    watched.is_reading = false;
    if (!pasts) return;
    watched.looked_at = today;
    for (const RoomCode& code : watched.rooms) {
      if (LiveRoom* live = cache_.find(code)) hand_out(*pasts, live->room());
    }
  });
}

}  // namespace parlour::groups
