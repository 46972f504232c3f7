// Races two cards through a simulated network into the real rules. docs/games/mind.md gives the
// method, and the table that these tests print.

#include <array>
#include <cstdio>

#include "sitting.hpp"

namespace parlour::mind {
namespace {

constexpr int races = 10'000;
constexpr int pings = 10;

struct Network {
  const char* name = "";
  // Each message takes its link's own delay, and up to this much more.
  int jitter_ms = 0;
  // One message in twenty is also stuck for up to this long.
  int stall_ms = 0;
};

constexpr std::array jittery{Network{"jitter to 20 ms", 20}, Network{"jitter to 50 ms", 50},
                             Network{"jitter to 100 ms", 100}};
constexpr Network stalling{"jitter to 50 ms, and stalls", 50, 400};

enum class Holding { on, off };

struct Setting {
  const char* name = "";
  std::size_t players = 0;
  bool blind = false;
};

Sitting ready_to_race(const Setting& setting) {
  Hands hands{{10, 50}, {11, 60}};
  while (hands.size() < setting.players) hands.push_back({70 + static_cast<int>(hands.size())});
  return playing(hands, 0, {.seats = 8, .blind = setting.blind});
}

struct Tap {
  Millis arrives{};
  int card = 0;
};

class Racetrack {
 public:
  Racetrack(const Setting& setting, const Network& network, Holding holding)
      : network_(network), holding_(holding), table_(ready_to_race(setting)) {}

  // The higher card is tapped `least` to `most` ms after the lower; before it, if negative.
  int lives_lost(int least, int most) {
    int lost = 0;
    for (int race = 0; race < races; ++race) {
      if (costs_a_life(Millis{random_.between(least, most)})) ++lost;
    }
    return lost;
  }

 private:
  bool costs_a_life(Millis lead) {
    table_.state() = dealt_;
    for (const SeatId seat : dealt_.shared.team) connect(seat);

    std::array taps{Tap{one_way(ana), 10}, Tap{lead + one_way(ben), 11}};
    if (taps[1].arrives < taps[0].arrives) std::swap(taps[0], taps[1]);
    deliver(taps[0]);
    table_.wait(taps[1].arrives - taps[0].arrives);
    if (table_.phase() == Phase::playing) deliver(taps[1]);
    table_.wait(1s);
    // This is the order that turning the pile over will judge.
    const auto card_of = [](const FaceDown& each) { return each.owned.card; };
    return table_.lives() < dealt_.shared.lives ||
           !std::ranges::is_sorted(table_.table().shared().face_down, {}, card_of);
  }

  void connect(SeatId seat) {
    delays_.at(index_of(seat)) = Millis{random_.between(10, 200)};
    std::optional<RoundTrip>& trip = table_.member(seat).round_trip;
    trip.reset();
    for (int ping = 0; ping < pings; ++ping) {
      const Millis out = one_way(seat);
      trip = with_sample(trip, out + one_way(seat));
    }
  }

  Millis one_way(SeatId seat) {
    const int stall = random_.one_in(20) ? random_.between(0, network_.stall_ms) : 0;
    return delays_.at(index_of(seat)) + Millis{random_.between(0, network_.jitter_ms) + stall};
  }

  void deliver(const Tap& tap) {
    ASSERT_THAT(table_.lay(tap.card), Accepted());
    if (holding_ == Holding::on) return;
    for (Player& player : table_.state().seats) std::ranges::fill(player.holds, table_.now());
    table_.wait(0ms);
  }

  Network network_;
  Holding holding_;
  Random random_{1};
  Sitting table_;
  State<Mind> dealt_ = table_.state();
  std::array<Millis, most_players> delays_{};
};

struct Losses {
  int held = 0;
  int unheld = 0;
  int wrong_order = 0;
};

Losses race_on(const Setting& setting, const Network& network) {
  const Losses lost{Racetrack{setting, network, Holding::on}.lives_lost(1, 300),
                    Racetrack{setting, network, Holding::off}.lives_lost(1, 300),
                    Racetrack{setting, network, Holding::on}.lives_lost(-750, -701)};
  std::printf("%s, %s, %d races: right order cost %d lives, %d without the hold; wrong order %d\n",
              setting.name, network.name, races, lost.held, lost.unheld, lost.wrong_order);
  return lost;
}

using MindNetwork = testing::TestWithParam<Setting>;

TEST_P(MindNetwork, TheRightOrderHardlyEverCostsALifeAndAClearlyWrongOneAlwaysDoes) {
  for (const Network& network : jittery) {
    const Losses lost = race_on(GetParam(), network);
    EXPECT_LT(lost.held, races / 1000) << network.name;
    EXPECT_GT(lost.unheld, races / 20) << network.name;
    EXPECT_EQ(lost.wrong_order, races) << network.name;
  }
}

TEST_P(MindNetwork, TheHoldStillSavesMostLivesWhenMessagesStall) {
  const Losses lost = race_on(GetParam(), stalling);
  EXPECT_LT(lost.held, lost.unheld / 10);
}

INSTANTIATE_TEST_SUITE_P(, MindNetwork,
                         testing::Values(Setting{"four", 4}, Setting{"eight", 8},
                                         Setting{"eight_blind", 8, true}),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace parlour::mind
