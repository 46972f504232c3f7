#include <algorithm>
#include <iostream>

#include "commands.hpp"
#include "platform/process.hpp"

namespace parlour {
namespace {

void run(const Flags& flags) {
  switch (flags.command) {
    case Flags::Command::serve:
      return serve(flags);
    case Flags::Command::open:
      return serve_and_open(flags);
    case Flags::Command::list:
      return print_list(flags);
    case Flags::Command::backup:
      return make_backup(flags);
    case Flags::Command::host_link:
      return print_host_link(flags);
    case Flags::Command::desk:
      return print_desk_link(flags);
    case Flags::Command::copy:
      return copy_to_postgres(flags);
  }
}

int fail(int status, std::string cause) {
  std::ranges::replace(cause, '\n', ' ');
  std::cerr << "parlour: " << cause << '\n';
  platform::wait_if_window_would_close();
  return status;
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) try {
  parlour::platform::prepare_process();
  const std::optional<parlour::Flags> flags = parlour::read_flags(argc, argv);
  if (!flags) return 0;
  parlour::run(*flags);
  const bool is_lost = !flags->serves() && !std::cout.flush();
  return is_lost ? parlour::fail(1, "cannot write to standard output") : 0;
} catch (const parlour::UsageError& error) {
  return parlour::fail(2, error.what() + std::string{" (see parlour --help)"});
} catch (const std::exception& error) {
  return parlour::fail(1, error.what());
}
