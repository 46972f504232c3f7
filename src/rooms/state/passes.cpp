#include "rooms/state/passes.hpp"

#include <algorithm>

#include "base/json_read.hpp"
#include "base/json_write.hpp"

namespace parlour {
namespace {

constexpr std::size_t clients_kept = 16;
constexpr std::size_t passes_per_seat = 100;
constexpr Rate command_rate{.per_second = 30, .burst = 100};

}  // namespace

bool Pass::has_accepted(const std::string& client, std::int64_t n) const {
  const auto last = std::ranges::find(clients, client, &LastAccepted::client);
  return last != clients.end() && n <= last->n;
}

void Passes::restore(const Record& record) {
  const auto number = static_cast<std::size_t>(record.number);
  passes_.resize(std::max(passes_.size(), number + 1));
  passes_[number] = json::restore<Pass>(record.text);
  numbers_[passes_[number]->hash] = number;
}

void Passes::restore_carried(SeatId seat, const LatestCommand& latest) {
  std::vector<LastAccepted>& clients = passes_.at(latest.pass).value().clients;
  clients.at(clients.size() - 1).n = latest.n;
  carried_[seat] = latest.pass;
}

void Passes::take_unsaved(std::vector<Record>& records, std::set<SeatId>& seats) {
  for (const std::size_t number : renumbered_) {
    const std::optional<SeatId> seat = passes_[number] ? passes_[number]->seat : std::nullopt;
    const bool is_carried = seat && seats.contains(*seat) &&
                            carried_.try_emplace(*seat, number).first->second == number;
    if (!is_carried) unsaved_.insert(number);
  }
  renumbered_.clear();
  if (unsaved_.empty()) return;

  std::erase_if(carried_, [&](const auto& carried) {
    const bool is_written = unsaved_.contains(carried.second);
    if (is_written) seats.insert(carried.first);
    return is_written;
  });
  for (const std::size_t number : unsaved_) {
    const std::optional<Pass>& pass = passes_[number];
    records.push_back({RecordKind::pass, static_cast<int>(number), pass ? json::write(*pass) : ""});
  }
  unsaved_.clear();
}

IfAny<LatestCommand> Passes::carried_by(SeatId seat) const {
  const auto carried = carried_.find(seat);
  if (carried == carried_.end()) return {};
  return LatestCommand{carried->second, passes_[carried->second]->clients.back().n};
}

const Pass* Passes::find(const TokenHash& hash) const {
  const auto number = numbers_.find(hash);
  return number == numbers_.end() ? nullptr : &*passes_[number->second];
}

const Pass* Passes::find_by_key(const TokenHash& key) const {
  const auto found =
      std::ranges::find_if(passes_, [&](const auto& pass) { return pass && pass->key == key; });
  return found == passes_.end() ? nullptr : &**found;
}

std::optional<SeatId> Passes::hosts_seat() const {
  const auto found =
      std::ranges::find_if(passes_, [](const auto& pass) { return pass && pass->host; });
  return found == passes_.end() ? std::nullopt : (*found)->seat;
}

bool Passes::issue(Pass pass) {
  std::vector<std::size_t> alike;
  for (std::size_t number = 0; number < passes_.size(); ++number) {
    const std::optional<Pass>& other = passes_[number];
    const bool is_alike =
        other && other->seat == pass.seat && other->host == pass.host &&
        std::optional<PassKind>{other->kind} == std::optional<PassKind>{pass.kind};
    if (is_alike) alike.push_back(number);
  }
  const bool is_crowded = alike.size() >= passes_per_seat;
  if (is_crowded) {
    erase(std::ranges::min(alike, {}, [&](std::size_t each) { return passes_[each]->issued_at; }));
  }

  const auto gap = std::ranges::find_if(passes_, [](const auto& other) { return !other; });
  const auto number = static_cast<std::size_t>(gap - passes_.begin());
  passes_.resize(std::max(passes_.size(), number + 1));
  numbers_[pass.hash] = number;
  passes_[number] = std::move(pass);
  unsaved_.insert(number);
  return is_crowded;
}

void Passes::make_lasting(const TokenHash& hash) {
  const std::size_t number = numbers_.at(hash);
  passes_[number]->kind = PassKind::lasting;
  unsaved_.insert(number);
}

void Passes::revoke(SeatId seat) {
  for (std::size_t number = 0; number < passes_.size(); ++number) {
    std::optional<Pass>& pass = passes_[number];
    if (!pass || pass->seat != seat) continue;
    pass->seat.reset();
    unsaved_.insert(number);
    if (!pass->host) erase(number);
  }
}

void Passes::revoke_hosts() {
  for (std::size_t number = 0; number < passes_.size(); ++number) {
    if (passes_[number] && (passes_[number]->host || !passes_[number]->seat)) erase(number);
  }
}

bool Passes::allows_command(const TokenHash& hash, Time now) {
  return passes_[numbers_.at(hash)]->commands.take(command_rate, now);
}

void Passes::accept(const TokenHash& hash, const std::string& client, std::int64_t n) {
  const std::size_t number = numbers_.at(hash);
  std::vector<LastAccepted>& clients = passes_[number]->clients;
  if (!clients.empty() && clients.back().client == client) {
    clients.back().n = n;
    renumbered_.insert(number);
    return;
  }
  std::erase_if(clients, [&](const LastAccepted& last) { return last.client == client; });
  if (clients.size() == clients_kept) clients.erase(clients.begin());
  clients.push_back({client, n});
  unsaved_.insert(number);
}

void Passes::erase(std::size_t number) {
  numbers_.erase(passes_[number]->hash);
  passes_[number].reset();
  unsaved_.insert(number);
}

}  // namespace parlour
