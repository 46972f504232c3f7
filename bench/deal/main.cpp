// Times Bingo's `deal` among 200 guests who wrote 500 facts, and prints a line of JSON.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <set>
#include <stdexcept>

#include "games/bingo/rules.hpp"
#include "rules/referee.hpp"

namespace {

using namespace parlour;
using bingo::Bingo;

constexpr int guests = 200;
constexpr int facts = 500;
constexpr int runs = 31;

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.problem().message);
  return *std::move(result);
}

// Half of the guests write two facts, and half three.
Referee<Bingo> collect(const Moment& moment) {
  const Items& content = bingo::built_in_facts();
  const bingo::Options options{.collect = true};
  const Opening<Bingo> opening{options, content, RoomKind::hosted, moment.date, moment.random};
  Referee<Bingo> party{{must(bingo::open(opening)), {}}, {}, content};
  for (int guest = 0; guest < guests; ++guest) {
    must(party.admit(moment, "Guest " + std::to_string(guest), false));
  }
  for (int fact = 0; fact < facts; ++fact) {
    const bingo::OfferFact offer{"I once had a café crème in town number " + std::to_string(fact)};
    must(party.play(moment, {.seat = seat_at(fact % guests)}, offer));
  }
  return party;
}

// For each guest, the number of cards that hold a fact of theirs.
std::vector<int> count_cards(const State<Bingo>& state) {
  std::vector<int> cards(guests);
  for (const bingo::Card& card : state.seats) {
    std::set<std::size_t> writers;
    for (const bingo::Box& box : card.boxes) writers.insert(box.item % guests);
    for (const std::size_t writer : writers) ++cards[writer];
  }
  return cards;
}

}  // namespace

int main() try {
  Random random{1};
  const Moment moment{{}, random};
  const Referee<Bingo> collected = collect(moment);
  std::vector<double> times;
  std::set<int> cards;
  for (int run = 0; run < runs; ++run) {
    Referee<Bingo> party = collected;
    // In processor time, which a busy machine disturbs less than the clock.
    const std::clock_t start = std::clock();
    must(party.play(moment, {.host = true}, bingo::Deal{}));
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    for (const int count : count_cards(party.state())) cards.insert(count);
  }
  std::ranges::sort(times);
  std::printf(R"({"guests": %d, "facts": %d, "median_ms": %f, "slowest_ms": %f, )"
              R"("fewest_cards": %d, "most_cards": %d})"
              "\n",
              guests, facts, times[runs / 2], times.back(), *cards.begin(), *cards.rbegin());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
