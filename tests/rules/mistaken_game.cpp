// A game with one mistake, chosen by tests/CMakeLists.txt, which expects it not to compile.

#include "rules/game_of.hpp"

namespace parlour::timer {

struct Wait {
  static constexpr std::string_view type = "wait";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(Wait, (), ())

BOOST_DEFINE_ENUM_CLASS(Refusal, too_late)

struct Timer : Defaults {
  static constexpr Traits traits{.id = "timer"};
#ifndef UNLISTED_HOOK
  static constexpr Hooks hooks{.deadline = true};
#endif
  using Shared = Nothing;
  using Command = std::variant<Wait>;
  using Notices = std::variant<DeadlinePassed>;
  using Refusal = timer::Refusal;
};

Result<Nothing> open(const Opening<Timer>& opening);
Verdict act(Turn<Timer>& turn, const Wait& wait);
Nothing shared_view(const Table<Timer>& table);
Nothing seat_view(const Table<Timer>& table, SeatId seat);
void notice(Turn<Timer>& turn, const DeadlinePassed& news);

#ifdef MISSPELT_HOOK
std::optional<Time> dead_line(const Table<Timer>& table);
#else
std::optional<Time> deadline(const Table<Timer>& table);
#endif

#ifdef UNLISTED_NOTICE
void notice(Turn<Timer>& turn, const Restarted& news);
#endif

const GameOf<Timer> game;

}  // namespace parlour::timer
