#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include "base/text.hpp"
#include "commands.hpp"
#include "lists/limits.hpp"
#include "lists/read_list.hpp"
#include "net/site.hpp"
#include "platform/files.hpp"
#include "rooms/codes.hpp"
#include "rooms/secrets.hpp"
#include "storage/open.hpp"

namespace parlour {
namespace {

std::string read_at_most(const std::string& path, std::size_t most) {
  std::ifstream file{platform::path_of(path), std::ios::binary};
  std::string bytes(most, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) {
    throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

std::unique_ptr<Store> visit_store(const Flags& flags) {
  return flags.database.empty() ? open_sqlite(flags.data, Access::visit)
                                : open_postgres(flags.database, Access::visit);
}

}  // namespace

void print_list(const Flags& flags) {
  // One byte too many is enough for the reader to refuse it.
  const std::string bytes = read_at_most(flags.file, lists::max_file_bytes + 1);
  const Result<ListPreview> list = read_list(bytes, flags.list);
  if (!list) throw std::runtime_error(list.problem().message);
  for (std::size_t index = 0; index < list->items.size(); ++index) {
    const bool has_clue = !list->clues.empty() && !list->clues[index].empty();
    std::cout << list->items[index] << (has_clue ? '\t' + list->clues[index] : "") << '\n';
  }
  for (const std::string& note : list->notes) std::cerr << note << '\n';
}

void make_backup(const Flags& flags) {
  if (!flags.database.empty()) {
    throw std::runtime_error("backup copies SQLite only; for PostgreSQL, use pg_dump");
  }
  back_up(flags.data, platform::path_of(flags.file));
}

void print_host_link(const Flags& flags) {
  const std::unique_ptr<Store> store = visit_store(flags);
  const RoomCode code = tidy_code(flags.code);
  Random random;
  const std::string token = draw_invitation(random);
  if (code.text().empty() || !store->invite(code, hash_of(token))) {
    throw std::runtime_error("no room has the code " + text::quote(flags.code));
  }
  std::cout << net::Site{flags.net}.address() << "/r/" << code.text() << "#host=" << token << '\n';
}

std::string new_desk_path(const Flags& flags) {
  Random random;
  const std::string token = draw_desk_token(random);
  visit_store(flags)->add_desk_token(hash_of(token), flags.reset);
  return "/desk#desk=" + token;
}

void print_desk_link(const Flags& flags) {
  const std::string path = new_desk_path(flags);
  std::cout << net::Site{flags.net}.address() << path << '\n';
}

void copy_to_postgres(const Flags& flags) {
  const std::size_t count = copy_rooms(flags.data, flags.database);
  std::cout << "copied " << count << (count == 1 ? " room\n" : " rooms\n");
}

}  // namespace parlour
