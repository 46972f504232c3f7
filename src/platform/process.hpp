#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// All that differs between systems. linux.cpp and windows.cpp each define the whole of it.
namespace parlour::platform {

// Call it first. From then on, arguments, variables, paths and output are UTF-8.
void prepare_process();
// From then on, whatever asks the program to end arrives as SIGINT or SIGTERM.
void prepare_to_serve();

// How many files and sockets may be open at once.
std::size_t most_open_files();
double cpu_seconds();
std::size_t resident_bytes();

// Unlike std::chrono::steady_clock, this counts the time that the machine sleeps.
std::chrono::nanoseconds since_boot();
// How far the machine's own time zone is ahead of UTC at that moment.
std::chrono::seconds utc_offset_at(std::chrono::sys_seconds time);

// Where this user's programs keep their data, if the environment says.
std::optional<std::filesystem::path> user_data_folder();
// Why it does not.
std::string_view why_no_user_data_folder();

// Whether people start programs here by a double click, which gives no arguments.
bool starts_by_double_click();
bool writes_to_terminal();
// A window that was opened for this program closes with it, before anyone could read it.
void wait_if_window_would_close();
// Does nothing if there is no browser.
void open_in_browser(const std::string& url);

}  // namespace parlour::platform
