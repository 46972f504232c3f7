#include "net/metrics.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace parlour::net {
namespace {

void describe_metric(std::ostream& out, std::string_view name, std::string_view help) {
  out << "# HELP " << name << ' ' << help << '\n'
      << "# TYPE " << name << (name.ends_with("_total") ? " counter\n" : " gauge\n");
}

double cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

long resident_bytes() {
  long mapped_pages = 0;
  long resident_pages = 0;
  std::ifstream{"/proc/self/statm"} >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

std::string write_metrics(const Traffic& traffic, const RoomsCounts& rooms) {
  std::ostringstream out;
  out << std::fixed;
  const auto add = [&](std::string_view name, std::string_view help, auto value) {
    describe_metric(out, name, help);
    out << name << ' ' << value << '\n';
  };
  add("parlour_rooms_loaded", "Rooms in memory.", rooms.rooms_loaded);
  add("parlour_moves_total", "Commands accepted.", rooms.moves);
  add("parlour_commits_total", "Transactions saved.", rooms.commits);
  add("parlour_failed_commits_total", "Transactions that failed.", rooms.failed_commits);
  add("parlour_connections", "Open connections, WebSockets included.", traffic.connections);
  add("parlour_sockets", "Open WebSockets.", traffic.sockets);
  add("parlour_slow_readers_total", "WebSockets closed for not reading.", traffic.slow_readers);
  add("process_cpu_seconds_total", "User and system CPU time.", cpu_seconds());
  add("process_resident_memory_bytes", "Resident memory.", resident_bytes());

  describe_metric(out, "parlour_http_responses_total", "HTTP responses, by status.");
  for (const auto& [status, count] : traffic.responses) {
    out << "parlour_http_responses_total{status=\"" << status << "\"} " << count << '\n';
  }
  return out.str();
}

}  // namespace parlour::net
