#include "net/metrics.hpp"

#include <sstream>

#include "platform/process.hpp"

namespace parlour::net {
namespace {

void describe_metric(std::ostream& out, std::string_view name, std::string_view help) {
  out << "# HELP " << name << ' ' << help << '\n'
      << "# TYPE " << name << (name.ends_with("_total") ? " counter\n" : " gauge\n");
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
  add("process_cpu_seconds_total", "User and system CPU time.", platform::cpu_seconds());
  add("process_resident_memory_bytes", "Resident memory.", platform::resident_bytes());

  describe_metric(out, "parlour_http_responses_total", "HTTP responses, by status.");
  for (const auto& [status, count] : traffic.responses) {
    out << "parlour_http_responses_total{status=\"" << status << "\"} " << count << '\n';
  }
  return out.str();
}

}  // namespace parlour::net
