// The input is a script: a line that opens a room, then one step a line. seeds/commands has some.
#include <charconv>

#include "fuzzed_match.hpp"

namespace parlour::fuzz {
namespace {

std::uint16_t number_in(std::string_view text) {
  std::uint16_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

void take_step(FuzzedMatch& match, std::string_view line) {
  const std::string_view verb = take_field(line, ' ');
  if (verb == "join") return match.join(line);
  if (verb == "wait") return match.wait(Millis{number_in(line)});
  if (verb == "restart") return match.restart();

  const std::string_view who = take_field(line, ' ');
  const SeatId seat{number_in(who)};
  if (verb == "leave") return match.come_or_go(seat);
  if (verb == "remove") return match.remove_or_restore(seat);

  const std::optional<Actor> actor = who == "host" ? Actor{.host = true} : match.player(seat);
  if (actor) verb == "ask" ? match.query(*actor, line) : match.command(*actor, line);
}

}  // namespace

void try_input(std::string_view input) {
  std::optional<FuzzedMatch> match = FuzzedMatch::open(take_field(input, '\n'));
  if (!match) return;
  while (!input.empty()) take_step(*match, take_field(input, '\n'));
  match->check_views_and_exports();
  match->restart();
}

}  // namespace parlour::fuzz
