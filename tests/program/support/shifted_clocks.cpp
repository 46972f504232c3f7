// Preloaded into the program, so that a test can move its clocks and leave the machine's alone.
// The file that SHIFTED_CLOCKS names holds two 64-bit counts of seconds: how far the date has been
// set, and how long the machine has slept.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  static const char* const path = std::getenv("SHIFTED_CLOCKS");
  static const int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  struct {
    std::int64_t set = 0;
    std::int64_t slept = 0;
  } shift;
  if (pread(file, &shift, sizeof shift, 0) != sizeof shift) std::abort();
  if (syscall(SYS_clock_gettime, clock, time) != 0) return -1;

  // As on a laptop, CLOCK_MONOTONIC misses the sleep.
  if (clock == CLOCK_REALTIME) time->tv_sec += shift.set + shift.slept;
  if (clock == CLOCK_BOOTTIME) time->tv_sec += shift.slept;
  return 0;
}
