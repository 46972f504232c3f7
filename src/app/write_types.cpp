// The tool behind scripts/types: writes each messages.ts under the folder that it is given.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/language.hpp"
#include "base/typescript.hpp"
#include "games.hpp"
#include "groups/game.hpp"
#include "groups/reports/messages.hpp"
#include "lists/failures.hpp"
#include "lists/preview.hpp"
#include "net/messages.hpp"
#include "rooms/messages.hpp"
#include "rules/items.hpp"
#include "rules/round_clock.hpp"
#include "solo/messages.hpp"

namespace parlour {
namespace {

template <class... Messages>
void declare(TypeScript& types) {
  (types.spell<Messages>(), ...);
}

std::string common_messages() {
  TypeScript types;
  types.spell_input<CreateRoom>();
  types.spell_input<JoinRoom>();
  types.declare_alias("RoomCommand", types.spell_input<RoomCommand>());
  declare<Code, Created, RoomFacts, Joined, NameCheck, Reply, You, RoomView, RosterRow>(types);
  declare<ServerFacts, SocketError, Pong, ListPreview>(types);
  declare<RoomReason, ListReason, ItemReason, LanguageReason, rounds::RoundReason>(types);
  return types.file();
}

std::string group_routes() {
  using namespace groups;
  TypeScript types;
  types.spell_input<SeatRequest>();
  types.spell_input<NewMembers>();
  types.spell_input<NewList>();
  types.spell_input<NewActivity>();
  types.spell_input<NewAssignment>();
  declare<Admitted, Issued, Enrolled, Cards, SavedList, ActivityRooms, Assigned>(types);
  declare<GroupReport, MemberReport, DeskPage>(types);
  return types.file();
}

std::string solo_messages() {
  TypeScript types;
  types.spell_input<solo::Step>();
  declare<solo::Effects>(types);
  return types.file();
}

void write_file(const std::filesystem::path& folder, const std::string& text) {
  std::filesystem::create_directories(folder);
  std::ofstream file{folder / "messages.ts"};
  file.exceptions(std::ios::failbit);
  file << text;
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: parlour-types FOLDER");
  const std::filesystem::path root = argv[1];
  parlour::write_file(root / "connection", parlour::common_messages());
  parlour::write_file(root / "groups", parlour::groups::game().typescript());
  parlour::write_file(root / "groups" / "routes", parlour::group_routes());
  parlour::write_file(root / "solo", parlour::solo_messages());
  for (const parlour::Game* game : parlour::all_games()) {
    parlour::write_file(root / "games" / game->traits().id, game->typescript());
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
