#pragma once

#include <deque>
#include <vector>

#include "load/orders.hpp"
#include "load/player.hpp"

namespace parlour::bench {

// All the players. Anything amiss throws: a move that someone never sees fails the run.
class Crowd {
 public:
  explicit Crowd(Poller& poller) : poller_(poller) {}

  Tally obey(Sit order);
  Tally obey(Script order);
  Tally obey(const Play& order);

 private:
  struct Table {
    std::vector<Player*> players;
    std::vector<Move> moves;
    std::size_t next_move = 0;
    bool repeats = true;
    std::size_t moves_made = 0;
    std::size_t mover = 0;
    // The move under way, if any, and who is yet to learn of it.
    const Move* move = nullptr;
    std::vector<bool> has_seen;
    std::size_t awaited = 0;
    bool awaits_reply = false;
    Instant began;
    // When moves fell due while it was busy. Their wait counts as latency.
    std::deque<Instant> overdue;

    bool has_move() const {
      return next_move + overdue.size() < moves.size() || (repeats && !moves.empty());
    }
  };

  void add_table(int port, const Dialect& dialect, TablePlan plan);
  void wait_for(const Player& player, bool (Player::*is_done)() const);

  void play_flat_out(const std::vector<Table*>& tables, Instant end);
  void play_paced(const std::vector<Table*>& tables, const Play& order);
  void wait_for_last_move(const Table& table);

  void make_move(Table& table, Instant began);
  void hear(Table& table, std::size_t player, std::string_view message);
  void finish_move(Table& table);

  Poller& poller_;
  std::deque<Player> players_;
  std::deque<Table> tables_;
  bool flat_out_ = false;
  Tally tally_;
  std::vector<double> latencies_ms_;
};

}  // namespace parlour::bench
