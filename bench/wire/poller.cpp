#include "wire/poller.hpp"

#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <span>
#include <system_error>

namespace parlour::bench {

int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

Poller::Poller()
    : epoll_(checked(epoll_create1(0), "epoll")),
      timer_(checked(timerfd_create(CLOCK_MONOTONIC, 0), "timer")) {
  add(timer_, nullptr);
}

Poller::~Poller() {
  close(timer_);
  close(epoll_);
}

void Poller::watch(int file, Readable& reader) const { add(file, &reader); }

void Poller::add(int file, Readable* reader) const {
  epoll_event event{.events = EPOLLIN, .data = {.ptr = reader}};
  checked(epoll_ctl(epoll_, EPOLL_CTL_ADD, file, &event), "watch");
}

// The time-out of epoll_wait counts in whole milliseconds, too coarse to pace moves by.
void Poller::set_alarm(std::optional<Instant> at) {
  constexpr long billion = 1'000'000'000;
  const long ns = at ? std::chrono::nanoseconds{at->time_since_epoch()}.count() : 0;
  const itimerspec setting{.it_value = {ns / billion, ns % billion}};
  checked(timerfd_settime(timer_, TFD_TIMER_ABSTIME, &setting, nullptr), "alarm");
  alarm_ = at;
}

void Poller::poll(std::optional<Instant> until) {
  if (until != alarm_) set_alarm(until);

  std::array<epoll_event, 256> events;
  const int count = epoll_wait(epoll_, events.data(), events.size(), -1);
  if (count < 0 && errno == EINTR) return;
  for (const epoll_event& event : std::span{events}.first(checked(count, "poll"))) {
    if (event.data.ptr) static_cast<Readable*>(event.data.ptr)->on_readable();
  }
}

}  // namespace parlour::bench
