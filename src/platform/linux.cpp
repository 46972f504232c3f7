#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <sstream>
#include <thread>

#include "platform/files.hpp"
#include "platform/network.hpp"
#include "platform/process.hpp"

namespace parlour::platform {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code error_of(int status) { return status < 0 ? last_error() : std::error_code{}; }

class Descriptor {
 public:
  Descriptor(const std::filesystem::path& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)),
        error_(error_of(number_)) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (!error_) ::close(number_);
  }

  std::error_code error() const { return error_; }
  std::error_code sync() const { return error_ ? error_ : error_of(::fsync(number_)); }
  std::error_code lock() const {
    return error_ ? error_ : error_of(::flock(number_, LOCK_EX | LOCK_NB));
  }

 private:
  int number_;
  std::error_code error_;
};

std::filesystem::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

std::string default_interface() {
  std::ifstream routes{"/proc/net/route"};
  std::string best;
  long least_metric = std::numeric_limits<long>::max();
  for (std::string line; std::getline(routes, line);) {
    std::istringstream fields{line};
    std::string name;
    std::string mask;
    std::string unused;
    long metric = 0;
    fields >> name >> unused >> unused >> unused >> unused >> unused >> metric >> mask;
    if (mask != "00000000" || metric >= least_metric) continue;
    best = name;
    least_metric = metric;
  }
  return best;
}

bool is_on_a_network(const ifaddrs& interface) {
  return interface.ifa_addr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) && !(interface.ifa_flags & IFF_LOOPBACK);
}

}  // namespace

// A file that may not grow is then a failed write, as a full disk is.
void prepare_process() { std::signal(SIGXFSZ, SIG_IGN); }

void prepare_to_serve() {
  // Whoever was reading the log may go away.
  std::signal(SIGPIPE, SIG_IGN);
  // The usual soft limit of 1,024 is less than one large room.
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

std::size_t most_open_files() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur;
}

double cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

std::size_t resident_bytes() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream{"/proc/self/statm"} >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::chrono::nanoseconds since_boot() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::chrono::seconds utc_offset_at(std::chrono::sys_seconds time) {
  const std::time_t moment = time.time_since_epoch().count();
  std::tm local{};
  return std::chrono::seconds{localtime_r(&moment, &local) ? local.tm_gmtoff : 0};
}

std::optional<std::filesystem::path> user_data_folder() {
  if (auto data = folder_in("XDG_DATA_HOME"); data.is_absolute()) return data;
  if (const auto home = folder_in("HOME"); !home.empty()) return home / ".local/share";
  return std::nullopt;
}

std::string_view why_no_user_data_folder() { return "neither XDG_DATA_HOME nor HOME is set"; }

bool starts_by_double_click() { return false; }

bool writes_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

void wait_if_window_would_close() {}

void open_in_browser(const std::string& url) {
  std::string opener = "xdg-open";
  std::string address = url;
  const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  // The browser may outlive the server, and must not keep its port.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), &actions, nullptr, arguments.data(), environ) == 0) {
    std::thread{[child] { waitpid(child, nullptr, 0); }}.detach();
  }
  posix_spawn_file_actions_destroy(&actions);
}

// Once a file's times have been asked for, Linux saves new ones with its very next write.
std::optional<FileId> id_of(const std::filesystem::path& file) {
  struct statx facts{};
  if (::statx(AT_FDCWD, file.c_str(), 0, STATX_INO, &facts) != 0) return std::nullopt;
  return FileId{.device = makedev(facts.stx_dev_major, facts.stx_dev_minor),
                .number = facts.stx_ino};
}

std::error_code check_writable(const std::filesystem::path& path) {
  return error_of(::access(path.c_str(), W_OK));
}

std::error_code create_private_file(const std::filesystem::path& file) {
  return Descriptor{file, O_WRONLY | O_CREAT | O_EXCL}.error();
}

std::error_code create_private_folder(const std::filesystem::path& folder) {
  return error_of(::mkdir(folder.c_str(), S_IRWXU));
}

std::filesystem::path temporary_folder() {
  const char* named = std::getenv("TMPDIR");
  if (named && *named != '\0') return named;
  return check_writable("/var/tmp") ? "/tmp" : "/var/tmp";
}

std::FILE* open_and_remove(const std::filesystem::path& file) {
  std::FILE* opened = std::fopen(file.c_str(), "r+be");
  if (opened) ::unlink(file.c_str());
  return opened;
}

std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  const Descriptor folder{std::filesystem::absolute(to).parent_path(), O_RDONLY | O_DIRECTORY};
  std::error_code error = folder.error();
  if (!error) error = Descriptor{from, O_WRONLY}.sync();
  if (!error) std::filesystem::rename(from, to, error);
  if (error) return error;
  error = folder.sync();
  // Some network file systems cannot sync a folder, and need not.
  return error == std::errc::invalid_argument ? std::error_code{} : error;
}

// The lock is on the folder itself, so it needs no file.
FolderLock try_lock_folder(const std::filesystem::path& folder, std::error_code& error) {
  auto opened = std::make_shared<Descriptor>(folder, O_RDONLY | O_DIRECTORY);
  error = opened->lock();
  if (!error) return opened;
  if (error == std::errc::operation_would_block) error.clear();
  return nullptr;
}

std::vector<Ipv4> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};

  const std::string preferred = default_interface();
  std::vector<Ipv4> likely;
  std::vector<Ipv4> others;
  for (const ifaddrs* interface = first; interface; interface = interface->ifa_next) {
    if (!is_on_a_network(*interface)) continue;
    const in_addr address = reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr;
    (interface->ifa_name == preferred ? likely : others).push_back(std::bit_cast<Ipv4>(address));
  }
  likely.insert(likely.end(), others.begin(), others.end());
  return likely;
}

bool needs_address_reuse() { return true; }

}  // namespace parlour::platform
