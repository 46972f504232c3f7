// What a double click does, for someone who has never used a terminal.
#include <fstream>
#include <iostream>
#include <thread>

#include "commands.hpp"
#include "platform/process.hpp"
#include "rooms/store.hpp"

namespace parlour {
namespace {

// A browser remembers its rooms by address, and this one stays the same on every network.
std::string own_address(const net::Settings& net, std::uint16_t port) {
  if (net.public_url) return net.public_url->origin + net.public_url->prefix;
  const bool is_bound = net.host && !net.host->is_unspecified();
  return "http://" + (is_bound ? net.host->as_host() : "127.0.0.1") + ":" + std::to_string(port);
}

// Tells a second double click where the first is serving.
class AddressFile {
 public:
  explicit AddressFile(const std::filesystem::path& folder) : path_(folder / "address") {}

  void write(const std::string& address) const { std::ofstream{path_} << address << '\n'; }

  // The first may still be starting, and the file may be from its last run.
  std::string wait_and_read() const {
    std::string address;
    for (int tries = 0; tries < 10 && address.empty(); ++tries) {
      std::this_thread::sleep_for(500ms);
      std::ifstream{path_} >> address;
    }
    return address;
  }

 private:
  std::filesystem::path path_;
};

void say_what_to_do(const std::string& to_share, const std::string& own) {
  std::cout << "Parlour is running.\n\n"
            << "  Players on the same Wi-Fi go to:  " << to_share << '\n'
            << "  On this computer, go to:          " << own << "\n\n"
            << "Keep this window open while you play. To stop, close it. Every move is saved.\n\n\n"
            << "Parlour est en marche.\n\n"
            << "  Sur le même Wi-Fi, les joueurs vont à :  " << to_share << '\n'
            << "  Sur cet ordinateur, allez à :            " << own << "\n\n"
            << "Gardez cette fenêtre ouverte. Pour arrêter, fermez-la. Tout est enregistré.\n"
            << std::endl;
}

}  // namespace

void serve_and_open(const Flags& flags) {
  const AddressFile file{flags.data};
  try {
    serve(flags, [&](const net::Server& server) {
      const std::string own = own_address(flags.net, server.port());
      file.write(own);
      say_what_to_do(server.address_to_share(), own);
      platform::open_in_browser(own + new_desk_path(flags));
    });
  } catch (const FolderInUse&) {
    const std::string address = file.wait_and_read();
    if (address.empty()) throw;
    platform::open_in_browser(address + new_desk_path(flags));
    std::cout << "Parlour is already running. Parlour est déjà en marche.\n";
  }
}

}  // namespace parlour
