#pragma once

#include "fuzz.hpp"
#include "rules/match.hpp"

namespace parlour::fuzz {

// One game in play, treated as a room would treat it. After each step it checks what must hold
// whatever was sent.
class FuzzedMatch {
 public:
  // `opening` is a game's id, a kind of room and the options: rose solo {"words": ["otter"]}
  // Gives nothing if the options are refused.
  static std::optional<FuzzedMatch> open(std::string_view opening);

  void join(std::string_view typed_name);
  void command(const Actor&, std::string_view text);
  void query(const Actor&, std::string_view text);
  void wait(Millis);
  void come_or_go(SeatId);
  void remove_or_restore(SeatId);
  void restart();

  // Someone who may send as this seat. The first is the host's.
  std::optional<Actor> player(SeatId);

  void check_views_and_exports();

 private:
  explicit FuzzedMatch(const Game& game) : game_(&game) {}

  Moment moment() { return {now_, random_}; }
  StoredLog stored_log() const;
  SavedMatch save();
  Member* person(SeatId);
  void tell(const Notice&);
  void record(const SavedMatch& before, const Result<Changes>& outcome);

  const Game* game_;
  std::unique_ptr<Match> match_;
  Random random_{1};
  Time now_{1'800'000'000'000ms};
  Log log_;
};

}  // namespace parlour::fuzz
