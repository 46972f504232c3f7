#include "storage/postgres/listener.hpp"

#include <poll.h>

#include <sstream>

namespace parlour::postgres {
namespace {

// How long it may take to notice that it should stop.
constexpr Millis listener_tick = 200ms;
// A connection can die in silence, and only a question shows it.
constexpr auto ping_interval = 5s;

}  // namespace

Listener::Listener(Address address, OwnershipListener ownership)
    : address_(std::move(address)),
      ownership_(std::move(ownership)),
      thread_([this](const std::stop_token& stop) { keep_listening(stop); }) {}

void Listener::keep_listening(const std::stop_token& stop) const {
  while (!stop.stop_requested()) {
    try {
      listen(stop);
    } catch (const StoreError&) {
      // The store's own calls report an outage.
      std::this_thread::sleep_for(listener_tick);
    }
  }
}

void Listener::listen(const std::stop_token& stop) const {
  Connection connection(address_);
  connection.execute("LISTEN parlour");
  ownership_.on_news_missed();

  auto pinged_at = std::chrono::steady_clock::now();
  while (!stop.stop_requested()) {
    for (const std::string& announcement : connection.take_notifications()) pass_on(announcement);

    if (std::chrono::steady_clock::now() - pinged_at > ping_interval) {
      connection.execute("SELECT");
      pinged_at = std::chrono::steady_clock::now();
    } else {
      pollfd news{.fd = connection.socket(), .events = POLLIN};
      ::poll(&news, 1, static_cast<int>(listener_tick.count()));
    }
  }
}

void Listener::pass_on(const std::string& announcement) const {
  std::istringstream words(announcement);
  Claim claim;
  std::string code;
  if (words >> claim.id >> claim.owner >> code)
    ownership_.on_claimed(RoomCode{std::move(code)}, claim);
}

}  // namespace parlour::postgres
