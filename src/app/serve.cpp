#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <iostream>

#include "commands.hpp"
#include "games.hpp"
#include "groups/game.hpp"
#include "groups/groups.hpp"
#include "net/qr.hpp"
#include "net/transport/server.hpp"
#include "platform/process.hpp"
#include "storage/open.hpp"

namespace parlour {

// Made by parlour_embed.
EmbeddedFiles page_files();

namespace {

void announce(const net::Server& server) {
  const std::string address = server.address_to_share();
  std::cout << "listening on " << server.listening_on() << '\n'
            << "share this address: " << address << '\n';
  if (platform::writes_to_terminal()) std::cout << '\n' << net::qr_for_terminal(address) << '\n';
  std::cout.flush();
}

}  // namespace

void serve(const Flags& flags) { serve(flags, announce); }

void serve(const Flags& flags, const OnListening& on_listening) {
  platform::prepare_to_serve();
  spdlog::logger log{"parlour", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  log.set_pattern("%Y-%m-%d %T %l: %v");
  const auto warn = [&log](const std::string& line) { log.warn(line); };

  // The loop outlives the store, whose own threads may post to it.
  net::Loop loop{warn};
  const std::unique_ptr<Store> store = flags.database.empty()
                                           ? open_sqlite(flags.data, Access::serve)
                                           : open_postgres(flags.database);
  Games games = all_games();
  games.push_back(&groups::game());
  Rooms rooms{games, *store, loop, loop,
              RoomsSettings{.keep_days = flags.keep_days,
                            .max_data_bytes = std::int64_t{flags.max_data_mb} << 20,
                            .rate_limits = !flags.no_rate_limits,
                            .deal_seed = flags.deal_seed,
                            .warn = warn}};
  groups::Groups groups{rooms};

  net::Settings settings = flags.net;
  settings.rate_limits = !flags.no_rate_limits;
  settings.pages = page_files();
  settings.version = PARLOUR_VERSION;
  settings.keep_days = flags.keep_days;
  settings.warn = warn;
  std::optional<net::Server> server;
  try {
    server.emplace(loop, rooms, groups, std::move(settings));
    loop.on_stop_signal([&] {
      log.info("stopping");
      server->stop();
    });
    on_listening(*server);
  } catch (...) {
    // The store's thread may be at work for the rooms already.
    loop.quit();
    loop.run();
    throw;
  }
  loop.run();
}

}  // namespace parlour
