// clang-format off
// Each of these needs those before it.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <iphlpapi.h>
#include <psapi.h>
#include <sddl.h>
#include <shellapi.h>
// clang-format on

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <bit>
#include <csignal>
#include <ctime>
#include <iostream>
#include <limits>
#include <sstream>
#include <tuple>

#include "platform/files.hpp"
#include "platform/network.hpp"
#include "platform/process.hpp"

namespace parlour::platform {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::error_code error_unless(BOOL succeeded) {
  return succeeded ? std::error_code{} : last_error();
}

class Handle {
 public:
  Handle(const std::filesystem::path& path, DWORD access, DWORD sharing = share_all,
         DWORD creation = OPEN_EXISTING, DWORD flags = FILE_FLAG_BACKUP_SEMANTICS,
         SECURITY_ATTRIBUTES* security = nullptr)
      : handle_(CreateFileW(path.c_str(), access, sharing, security, creation, flags, nullptr)),
        error_(error_unless(handle_ != INVALID_HANDLE_VALUE)) {}
  Handle(const Handle&) = delete;
  ~Handle() {
    if (!error_) CloseHandle(handle_);
  }

  HANDLE get() const { return handle_; }
  std::error_code error() const { return error_; }
  std::error_code sync() const { return error_ ? error_ : error_unless(FlushFileBuffers(handle_)); }

 private:
  HANDLE handle_;
  std::error_code error_;
};

std::string own_user() {
  HANDLE token = nullptr;
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  char* text = nullptr;
  const bool is_known =
      OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) &&
      GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) &&
      ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &text);
  if (!is_known) throw std::system_error(last_error(), "cannot tell who the user is");
  std::string id = text;
  LocalFree(text);
  CloseHandle(token);
  return id;
}

// Full access for this user and the system, for a folder's contents too, and none inherited.
SECURITY_ATTRIBUTES* private_access() {
  static SECURITY_ATTRIBUTES access = [] {
    const std::string rules = "D:P(A;OICI;FA;;;" + own_user() + ")(A;OICI;FA;;;SY)";
    SECURITY_ATTRIBUTES made{.nLength = sizeof made};
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorA(
            rules.c_str(), SDDL_REVISION_1, &made.lpSecurityDescriptor, nullptr)) {
      throw std::system_error(last_error(), "cannot make files private");
    }
    return made;
  }();
  return &access;
}

bool has_own_window() {
  DWORD only = 0;
  return GetConsoleProcessList(&only, 1) == 1;
}

void change_console_mode(DWORD stream, DWORD on, DWORD off) {
  DWORD mode = 0;
  if (GetConsoleMode(GetStdHandle(stream), &mode)) {
    SetConsoleMode(GetStdHandle(stream), (mode | on) & ~off);
  }
}

std::wstring widened(const std::string& utf8) {
  std::wstring wide(utf8.size(), 0);
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), utf8.size(), wide.data(), wide.size()));
  return wide;
}

// The C library hands a console its bytes one by one, which spoils every accent.
class ConsoleWriter final : public std::stringbuf {
 public:
  explicit ConsoleWriter(DWORD stream) : console_(GetStdHandle(stream)) {}

 private:
  int sync() override {
    const std::wstring text = widened(str());
    str({});
    DWORD written = 0;
    return WriteConsoleW(console_, text.data(), text.size(), &written, nullptr) ? 0 : -1;
  }

  HANDLE console_;
};

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode);
}

// For Ctrl+C and a closed window alike. Windows ends the process when this returns, or five seconds
// after the window is closed.
BOOL WINAPI stop_before_closing(DWORD) {
  std::raise(SIGTERM);
  Sleep(INFINITE);
  return TRUE;
}

double seconds_in(const FILETIME& time) {
  return static_cast<double>(std::bit_cast<std::uint64_t>(time)) / 1e7;
}

bool is_on_a_network(const IP_ADAPTER_ADDRESSES& adapter) {
  return adapter.OperStatus == IfOperStatusUp && adapter.IfType != IF_TYPE_SOFTWARE_LOOPBACK;
}

// Windows gives itself such an address on an adapter that leads nowhere.
bool is_link_local(const Ipv4& address) { return address[0] == 169 && address[1] == 254; }

}  // namespace

// The manifest makes UTF-8 the code page of arguments, variables and paths.
void prepare_process() {
  SetConsoleOutputCP(CP_UTF8);
  change_console_mode(STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING, 0);
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // They are never deleted, since the streams are flushed after everything else has gone.
  if (is_console(STD_OUTPUT_HANDLE)) std::cout.rdbuf(new ConsoleWriter{STD_OUTPUT_HANDLE});
  if (is_console(STD_ERROR_HANDLE)) std::cerr.rdbuf(new ConsoleWriter{STD_ERROR_HANDLE});
}

void prepare_to_serve() {
  SetConsoleCtrlHandler(stop_before_closing, TRUE);
  if (!has_own_window()) return;
  SetConsoleTitleW(L"Parlour");
  // A click in the window would start a selection, which stops the next line of the log, and
  // with it every game.
  change_console_mode(STD_INPUT_HANDLE, ENABLE_EXTENDED_FLAGS, ENABLE_QUICK_EDIT_MODE);
}

std::size_t most_open_files() { return std::numeric_limits<std::size_t>::max(); }

double cpu_seconds() {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
  return seconds_in(kernel) + seconds_in(user);
}

std::size_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return memory.WorkingSetSize;
}

std::chrono::nanoseconds since_boot() {
  LARGE_INTEGER ticks{};
  LARGE_INTEGER rate{};
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&rate);
  const std::chrono::nanoseconds rest = std::chrono::seconds{ticks.QuadPart % rate.QuadPart};
  return std::chrono::seconds{ticks.QuadPart / rate.QuadPart} + rest / rate.QuadPart;
}

std::chrono::seconds utc_offset_at(std::chrono::sys_seconds time) {
  const std::time_t moment = time.time_since_epoch().count();
  std::tm local{};
  return std::chrono::seconds{localtime_s(&local, &moment) == 0 ? _mkgmtime(&local) - moment : 0};
}

std::optional<std::filesystem::path> user_data_folder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  if (!folder || !*folder) return std::nullopt;
  return folder;
}

std::string_view why_no_user_data_folder() { return "LOCALAPPDATA is not set"; }

bool starts_by_double_click() { return true; }

bool writes_to_terminal() { return is_console(STD_OUTPUT_HANDLE); }

void wait_if_window_would_close() {
  if (!has_own_window() || !writes_to_terminal()) return;
  std::cerr << "\nPress Enter to close this window. Appuyez sur Entrée pour fermer.\n";
  std::cin.get();
}

void open_in_browser(const std::string& url) {
  ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

std::optional<FileId> id_of(const std::filesystem::path& file) {
  const Handle opened{file, FILE_READ_ATTRIBUTES};
  BY_HANDLE_FILE_INFORMATION facts{};
  if (opened.error() || !GetFileInformationByHandle(opened.get(), &facts)) return std::nullopt;
  return FileId{.device = facts.dwVolumeSerialNumber,
                .number = std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow};
}

// For a folder, the same right is that of adding a file.
std::error_code check_writable(const std::filesystem::path& path) {
  return Handle{path, FILE_WRITE_DATA}.error();
}

std::error_code create_private_file(const std::filesystem::path& file) {
  return Handle{file, GENERIC_WRITE, share_all, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, private_access()}
      .error();
}

std::error_code create_private_folder(const std::filesystem::path& folder) {
  return error_unless(CreateDirectoryW(folder.c_str(), private_access()));
}

std::filesystem::path temporary_folder() { return std::filesystem::temp_directory_path(); }

std::FILE* open_and_remove(const std::filesystem::path& file) {
  const int descriptor = _wopen(file.c_str(), _O_RDWR | _O_BINARY | _O_NOINHERIT | _O_TEMPORARY);
  if (descriptor < 0) return nullptr;
  std::FILE* opened = _fdopen(descriptor, "r+b");
  if (!opened) _close(descriptor);
  return opened;
}

std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (const std::error_code error = Handle{from, GENERIC_WRITE}.sync()) return error;
  return error_unless(
      MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

// A folder cannot be locked, so the lock is a file in it that nobody else may open.
FolderLock try_lock_folder(const std::filesystem::path& folder, std::error_code& error) {
  auto opened = std::make_shared<Handle>(folder / "lock", GENERIC_WRITE, 0, OPEN_ALWAYS,
                                         FILE_FLAG_DELETE_ON_CLOSE);
  error = opened->error();
  if (!error) return opened;
  if (error.value() == ERROR_SHARING_VIOLATION) error.clear();
  return nullptr;
}

std::vector<Ipv4> network_addresses() {
  constexpr ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                           GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> space;
  ULONG size = 16 << 10;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    space.resize(size / sizeof space[0] + 1);
    status = GetAdaptersAddresses(AF_INET, wanted, nullptr, space.data(), &size);
  }
  if (status != NO_ERROR) return {};

  // The adapters of virtual machines have no gateway.
  std::vector<std::tuple<bool, ULONG, Ipv4>> ranked;
  for (const auto* adapter = space.data(); adapter; adapter = adapter->Next) {
    if (!is_on_a_network(*adapter)) continue;
    for (const auto* own = adapter->FirstUnicastAddress; own; own = own->Next) {
      const auto* socket = reinterpret_cast<const sockaddr_in*>(own->Address.lpSockaddr);
      const auto address = std::bit_cast<Ipv4>(socket->sin_addr);
      if (is_link_local(address)) continue;
      ranked.emplace_back(!adapter->FirstGatewayAddress, adapter->Ipv4Metric, address);
    }
  }
  std::ranges::sort(ranked);
  std::vector<Ipv4> addresses;
  for (const auto& entry : ranked) addresses.push_back(std::get<Ipv4>(entry));
  return addresses;
}

bool needs_address_reuse() { return false; }

}  // namespace parlour::platform
