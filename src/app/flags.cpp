#include "flags.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/text.hpp"
#include "lists/encodings.hpp"
#include "lists/failures.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace parlour {
namespace {

using Command = Flags::Command;

// --keep-days is also PARLOUR_KEEP_DAYS.
CLI::Option* with_variable(CLI::Option* option) {
  std::string name = "PARLOUR_" + text::upper(option->get_lnames().front());
  std::ranges::replace(name, '-', '_');
  return option->envname(name);
}

// `take` keeps the value, or returns false if it is not what is `wanted`.
CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& help,
                        const std::string& wanted,
                        const std::function<bool(const std::string&)>& take) {
  const std::string complaint = name + " takes " + wanted + ", not ";
  const auto take_all = [=](const CLI::results_t& values) {
    for (const std::string& value : values) {
      if (!take(value)) throw UsageError(complaint + text::quote(value));
    }
    return true;
  };
  return with_variable(app.add_option(name, take_all, help));
}

template <class Number>
void add_number(CLI::App& app, const std::string& name, const std::string& help, Number& number,
                int least, int most) {
  const std::string wanted =
      "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
  const auto take = [&number, least, most](const std::string& text) {
    const std::optional<std::int64_t> given = net::whole_number(text);
    if (!given || *given < least || *given > most) return false;
    number = static_cast<Number>(*given);
    return true;
  };
  add_parsed(app, name, help, wanted, take)->type_name("N")->default_str(std::to_string(number));
}

void add_address_flags(CLI::App& app, net::Settings& net) {
  const auto take_host = [&net](const std::string& text) {
    net.host = net::Ip::parse(text == "localhost" ? "127.0.0.1" : text);
    return net.host.has_value();
  };
  const auto take_url = [&net](const std::string& text) {
    net.public_url = net::PublicUrl::parse(text);
    return net.public_url.has_value();
  };
  add_parsed(app, "--host", "The address to listen on; without it, every interface",
             "an IP address", take_host)
      ->type_name("ADDRESS");
  add_number(app, "--port", "The port to listen on; 0 picks a free one", net.port, 0, 65535);
  add_parsed(app, "--public-url", "The address that players use, when behind a proxy",
             "an address such as https://school.example/games", take_url)
      ->type_name("URL");
}

// Gives --database.
CLI::Option* add_store_flags(CLI::App& app, Flags& flags) {
  const auto take_folder = [&flags](const std::string& text) {
    flags.data = platform::path_of(text);
    return !text.empty();
  };
  add_parsed(app, "--data",
             "The folder of parlour.db; without it, parlour in this user's data folder", "a folder",
             take_folder)
      ->type_name("DIR");
  return with_variable(app.add_option("--database", flags.database, "A PostgreSQL database"))
      ->type_name("URL");
}

void add_list_flags(CLI::App& app, Flags& flags) {
  ListRequest& list = flags.list;
  const auto take_purpose = [&list](const std::string& name) {
    list.as = list_purpose_named(name);
    if (list.as) return;
    throw UsageError("--as takes " + std::string{list_purposes} + ", not " + text::quote(name));
  };
  const auto take_encoding = [&list](const std::string& name) {
    list.encoding = name;
    if (!lists::is_encoding(name)) throw UsageError(lists::failure::no_such_encoding(name).message);
  };
  app.add_option("FILE", flags.file, "Lines, CSV, a workbook or JSON")->required();
  app.add_option_function<std::string>("--as", take_purpose, "What the list is for")
      ->type_name("words|facts|names|groups");
  app.add_option("--column", list.column, "A table's column")->type_name("NAME|NUMBER");
  app.add_option_function<std::string>("--encoding", take_encoding,
                                       "Such as windows-1250, if the guess is wrong")
      ->type_name("NAME");
}

void add_serve_flags(CLI::App& app, Flags& flags) {
  net::Settings& net = flags.net;
  const auto take_proxy = [&net](const std::string& text) {
    const std::optional<net::Subnet> proxy = net::Subnet::parse(net::trim(text));
    if (proxy) net.proxies.push_back(*proxy);
    return proxy.has_value();
  };
  const auto take_pages = [&net](const std::string& text) {
    net.pages_folder = platform::path_of(text);
    return std::filesystem::is_directory(net.pages_folder);
  };
  const auto take_password = [&net](const std::string& text) {
    // An empty one is most likely an unset shell variable, and a header drops outer spaces.
    if (text.empty() || net::trim(text) != text) {
      throw UsageError("--host-password cannot be empty, or start or end with a space");
    }
    net.host_password = text;
  };
  const auto take_seed = [&flags](const std::string& text) {
    const std::int64_t seed = net::whole_number(text).value_or(-1);
    if (seed >= 0) flags.deal_seed = static_cast<std::uint64_t>(seed);
    return seed >= 0;
  };
  add_address_flags(app, net);
  add_store_flags(app, flags);
  add_parsed(app, "--trust-proxy", "A proxy whose X-Forwarded headers count; may be repeated",
             "an IP address or a range such as 10.0.0.0/8", take_proxy)
      ->type_name("ADDRESS")
      ->delimiter(',')
      ->take_all();
  add_number(app, "--keep-days", "How long a room lasts unopened", flags.keep_days, 1, 36'500);
  with_variable(app.add_option_function<std::string>(
      "--host-password", take_password, "Needed for uploads and new rooms, but not to play alone"));
  add_number(app, "--max-data-mb", "Past this, new rooms and pictures are refused",
             flags.max_data_mb, 0, 1'000'000'000);
  with_variable(app.add_flag("--metrics", net.metrics, "Serve Prometheus text at /metrics"));
  with_variable(app.add_flag("--no-rate-limits", flags.no_rate_limits, "For benchmarks"));
  add_parsed(app, "--deal-seed", "For tests: deal the same words and cards in every run",
             "a whole number", take_seed)
      ->type_name("N");
  add_parsed(app, "--pages", "Serve the pages from this folder, while working on them", "a folder",
             take_pages)
      ->type_name("DIR");
}

// CLI11 reads the variables of every command, so another's would overwrite this one's flags.
void ignore_variables_of_others(CLI::App& app, const std::string& chosen) {
  for (CLI::App* command : app.get_subcommands({})) {
    if (command->get_name() == chosen) continue;
    for (CLI::Option* option : command->get_options()) option->envname("");
  }
}

void add_commands(CLI::App& app, Flags& flags) {
  const auto add = [&](Command command, const std::string& name, const std::string& help) {
    return app.add_subcommand(name, help)
        ->preparse_callback([&app, &flags, command, name](std::size_t) {
          flags.command = command;
          ignore_variables_of_others(app, name);
        });
  };
  add_serve_flags(*add(Command::serve, "serve", "Serve the games"), flags);
  add_serve_flags(*add(Command::open, "open", "Serve, and open the owner's desk in the browser"),
                  flags);

  add_list_flags(*add(Command::list, "list", "Print the items that Parlour reads from a file"),
                 flags);

  CLI::App& backup = *add(Command::backup, "backup", "Copy the database, also while serving");
  backup.add_option("FILE", flags.file, "Where the copy goes")->required();
  add_store_flags(backup, flags)->group("");

  CLI::App& link = *add(Command::host_link, "host-link", "Print a new host's link for a room");
  link.add_option("CODE", flags.code, "The room's code")->required();
  add_store_flags(link, flags);
  add_address_flags(link, flags.net);

  CLI::App& desk =
      *add(Command::desk, "desk", "Print a private link to every group and hosted room");
  desk.add_flag("--reset", flags.reset, "End all earlier links to the desk");
  add_store_flags(desk, flags);
  add_address_flags(desk, flags.net);

  CLI::App& copy = *add(Command::copy, "copy", "Copy every room into an empty PostgreSQL database");
  add_store_flags(copy, flags)->required();
}

std::filesystem::path default_data_folder() {
  if (const auto folder = platform::user_data_folder()) return *folder / "parlour";
  throw UsageError("--data is needed, because " + std::string{platform::why_no_user_data_folder()});
}

}  // namespace

std::optional<Flags> read_flags(int argc, const char* const* argv) {
  Flags flags;
  CLI::App app{"Parlour serves browser games to a class, a team or a family.", "parlour"};
  app.set_version_flag("--version", "parlour " PARLOUR_VERSION);
  app.footer("For a command's flags: parlour COMMAND --help");
  app.option_defaults()->take_last();
  app.require_subcommand(0, 1);
  // Or, on Windows, a path that starts with a slash would be taken for a flag.
  app.allow_windows_style_options(false);
  add_commands(app, flags);
  try {
    if (argc < 2 && platform::starts_by_double_click()) {
      app.parse("open");
    } else {
      app.parse(argc, argv);
    }
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  if (app.get_subcommands().empty()) throw UsageError("a command is needed, such as serve");
  if (flags.command == Command::open && app.get_subcommand("open")->count("--port") == 0) {
    flags.net.spare_ports = 100;
  }

  const bool needs_folder = flags.command == Command::copy || flags.command == Command::open ||
                            (flags.command != Command::list && flags.database.empty());
  if (needs_folder && flags.data.empty()) flags.data = default_data_folder();
  return flags;
}

}  // namespace parlour
