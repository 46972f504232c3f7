#include "load/crowd.hpp"

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <random>
#include <stdexcept>
#include <thread>

namespace parlour::bench {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::chrono::seconds patience{20};
// Well inside every server's backlog.
constexpr std::size_t most_handshakes = 128;

Instant now() { return std::chrono::steady_clock::now(); }

Instant after(Instant start, double seconds) {
  return start + std::chrono::duration_cast<Instant::duration>(Seconds{seconds});
}

double percentile(std::vector<double>& values, std::ptrdiff_t percent) {
  if (values.empty()) return 0;
  const auto rank = values.begin() + std::ssize(values) * percent / 100;
  std::ranges::nth_element(values, rank);
  return *rank;
}

void decode_hex(Bytes& bytes) { bytes = boost::algorithm::unhex(bytes); }

void decode_hex(TablePlan& plan) {
  for (Arrival& arrival : plan.players) {
    for (Step& step : arrival.steps) {
      if (step.await) decode_hex(*step.await);
      if (step.send) decode_hex(*step.send);
    }
  }
  for (Move& move : plan.moves) {
    decode_hex(move.send);
    for (Bytes& sign : move.seen) decode_hex(sign);
    if (move.reply) decode_hex(*move.reply);
  }
}

bool shows(std::string_view message, const Move& move) {
  return std::ranges::any_of(move.seen, [&](const Bytes& sign) { return holds(message, sign); });
}

std::string numbered(std::string message, std::size_t number) {
  constexpr std::string_view mark = "{n}";
  const std::size_t at = message.find(mark);
  if (at != std::string::npos) message.replace(at, mark.size(), std::to_string(number));
  return message;
}

}  // namespace

Tally Crowd::obey(Sit order) {
  for (TablePlan& plan : order.tables) {
    if (order.dialect.binary) decode_hex(plan);
    add_table(order.port, order.dialect, std::move(plan));
    if (players_.size() > most_handshakes) {
      wait_for(players_[players_.size() - most_handshakes], &Player::is_connected);
    }
  }
  for (const Player& player : players_) wait_for(player, &Player::is_seated);
  return {};
}

void Crowd::add_table(int port, const Dialect& dialect, TablePlan plan) {
  Table& table = tables_.emplace_back(Table{.moves = std::move(plan.moves)});
  for (Arrival& arrival : plan.players) {
    const auto listener = [this, &table, index = table.players.size()](std::string_view message) {
      hear(table, index, message);
    };
    table.players.push_back(
        &players_.emplace_back(poller_, port, dialect, std::move(arrival), listener));
  }
}

void Crowd::wait_for(const Player& player, bool (Player::*is_done)() const) {
  for (const Instant limit = now() + patience; !(player.*is_done)(); poller_.poll(limit)) {
    if (now() >= limit) throw std::runtime_error("a player with no seat " + player.predicament());
  }
}

Tally Crowd::obey(Script order) {
  for (std::size_t index = 0; index < order.tables.size(); ++index) {
    Table& table = tables_.at(index);
    table.moves = std::move(order.tables[index]);
    table.next_move = 0;
    table.repeats = false;
  }
  return {};
}

Tally Crowd::obey(const Play& order) {
  std::vector<Table*> playing;
  for (Table& table : tables_) {
    if (table.has_move()) playing.push_back(&table);
  }
  if (playing.empty()) throw std::runtime_error("no table has a move to make");
  // Tables that share a room would otherwise move in a bunch.
  std::ranges::shuffle(playing, std::minstd_rand{static_cast<unsigned>(playing.size())});

  tally_ = {};
  latencies_ms_.clear();
  const Instant start = now();
  order.rate ? play_paced(playing, order) : play_flat_out(playing, after(start, order.seconds));
  for (const Table* table : playing) wait_for_last_move(*table);

  tally_.moves = latencies_ms_.size();
  tally_.seconds = Seconds{now() - start}.count();
  tally_.p50_ms = percentile(latencies_ms_, 50);
  tally_.p99_ms = percentile(latencies_ms_, 99);
  return tally_;
}

void Crowd::play_flat_out(const std::vector<Table*>& tables, Instant end) {
  flat_out_ = true;
  for (Table* table : tables) make_move(*table, now());
  while (now() < end && std::ranges::any_of(tables, &Table::move)) {
    // Waiting on the sockets would have the server wake this core with each message. No real
    // player costs it that, and on a virtual machine the price swings from minute to minute.
    std::this_thread::sleep_for(std::chrono::microseconds{200});
    poller_.poll(end);
  }
  flat_out_ = false;
}

void Crowd::play_paced(const std::vector<Table*>& tables, const Play& order) {
  const Instant start = now();
  const auto count = static_cast<std::size_t>(order.seconds * *order.rate);
  std::deque<Table*> queue(tables.begin(), tables.end());
  for (std::size_t index = 0; index < count && !queue.empty(); ++index) {
    const Instant due = after(start, static_cast<double>(index) / *order.rate);
    while (now() < due) poller_.poll(due);

    Table& table = *queue.front();
    queue.pop_front();
    table.move ? table.overdue.push_back(due) : make_move(table, now());
    if (table.has_move()) queue.push_back(&table);
  }
}

void Crowd::wait_for_last_move(const Table& table) {
  for (const Instant limit = now() + patience; table.move; poller_.poll(limit)) {
    if (now() < limit) continue;
    throw std::runtime_error("not everyone saw " + table.move->send + ". The mover " +
                             table.players[table.mover]->predicament());
  }
}

void Crowd::make_move(Table& table, Instant began) {
  const Move& move = table.moves[table.next_move++ % table.moves.size()];
  table.move = &move;
  table.mover = move.by;
  table.has_seen.assign(table.players.size(), false);
  table.awaited = table.players.size();
  table.awaits_reply = move.reply.has_value();
  table.began = began;
  table.players.at(move.by)->send(numbered(move.send, ++table.moves_made));
}

void Crowd::hear(Table& table, std::size_t player, std::string_view message) {
  ++tally_.messages;
  tally_.bytes += message.size();
  if (player != table.mover) tally_.onlooker_bytes += message.size();
  if (!table.move) return;

  if (table.awaits_reply && player == table.mover && holds(message, *table.move->reply)) {
    table.awaits_reply = false;
    tally_.reply_bytes += message.size();
  } else if (!table.has_seen[player] && shows(message, *table.move)) {
    table.has_seen[player] = true;
    --table.awaited;
  }
  if (table.awaited == 0 && !table.awaits_reply) finish_move(table);
}

void Crowd::finish_move(Table& table) {
  const Instant end = now();
  latencies_ms_.push_back(1000 * Seconds{end - table.began}.count());
  table.move = nullptr;
  if (flat_out_ && table.has_move()) {
    make_move(table, end);
  } else if (!table.overdue.empty()) {
    make_move(table, table.overdue.front());
    table.overdue.pop_front();
  }
}

}  // namespace parlour::bench
