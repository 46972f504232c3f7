#pragma once

#include "ledger.hpp"
#include "world/timeline.hpp"

namespace parlour::simulator {

// Sets the wall clock and puts the world to sleep, and checks what each game is told of time.
class Timekeeper {
 public:
  // Follows one match for as long as it is in memory.
  class Watch {
   public:
    Watch(const Timekeeper& keeper, const Match& match);

    void check_clock(Millis lead, Fingerprint state);
    // `news` is null for a command or a newcomer.
    void check_turn(const Notice* news);
    Timing timing() const;

   private:
    const Timekeeper& keeper_;
    const Match& match_;
    Time loaded_at_;
    std::size_t sleeps_heard_;
    Millis lead_{};
    Time last_turn_at_;
    Time due_;
    Time due_set_at_;
  };

  Timekeeper(Timeline& timeline, Ledger& ledger) : timeline_(timeline), ledger_(ledger) {}

  void set_date(Random& random);
  void sleep(Random& random);
  // Too short to be a gap.
  void stall(Random& random);

  std::size_t dates_set() const { return dates_set_; }
  std::size_t sleeps() const { return sleeps_; }

 private:
  void stand_still(Millis span);

  Timeline& timeline_;
  Ledger& ledger_;
  std::size_t dates_set_ = 0;
  std::size_t sleeps_ = 0;
  Time woke_at_;
};

}  // namespace parlour::simulator
