#include "simulation.hpp"

#include "client.hpp"
#include "faults.hpp"
#include "games/anagrams/playbook.hpp"
#include "games/bingo/playbook.hpp"
#include "games/math/playbook.hpp"
#include "games/mind/playbook.hpp"
#include "games/rose/playbook.hpp"
#include "groups/game.hpp"
#include "teacher.hpp"
#include "witness.hpp"

namespace parlour::simulator {
namespace {

constexpr Millis tick = 100ms;

struct Party {
  const Playbook& playbook;
  std::vector<std::shared_ptr<Client>> clients;
};

class Simulation {
 public:
  explicit Simulation(const Scenario& scenario) : scenario_(scenario), random_(scenario.seed) {
    for (const Playbook& playbook : playbooks_) {
      games_.push_back(witnessed(playbook.game, ledger_, keeper_));
      if (scenario.has_plain_rooms) parties_.push_back({playbook});
    }
    if (scenario.has_class) teacher_ = std::make_shared<Teacher>(world_, playbooks_, gradebook_);
    disk_.shared = scenario.shares_store;
    disk_.on_written = [this](const RoomWrite& write, const Disk::Kept& room) {
      gradebook_.written(write, room, ledger_.written(write, room));
      for (const Record& record : write.records) {
        tally_.digest = 31 * tally_.digest + std::hash<std::string>{}(record.text);
      }
    };
    if (!is_hasty()) disk_.next_failure = [this] { return draw_failure(); };
    network_.servers.resize(scenario.shares_store ? 2 : 1);
    for (auto& server : network_.servers) server = start_server();
  }

  Tally run() {
    for (std::size_t ticks = 0; ledger_.moves_saved() < scenario_.moves; ++ticks) {
      ledger_.expect(ticks < 1000 + 10 * ledger_.moves_saved(), "play came to a halt");
      now_and_then(150, [this] { crash(); });
      now_and_then(200, [this] { keeper_.set_date(random_); });
      now_and_then(400, [this] { keeper_.sleep(random_); });
      now_and_then(200, [this] { keeper_.stall(random_); });
      step(true);
    }
    network_.is_stormy = false;
    for (int ticks = 0; ticks < 200; ++ticks) step(false);
    for (const Party& party : parties_) check_all_answered(party);
    if (teacher_) audit_class();
    ledger_.throw_if_broken();
    tally_.moves = ledger_.moves_saved();
    tally_.patches = ledger_.patches_checked();
    tally_.dates_set = keeper_.dates_set();
    tally_.sleeps = keeper_.sleeps();
    gradebook_.add_to(tally_);
    return tally_;
  }

 private:
  bool is_hasty() const { return scenario_.fault == Fault::answers_before_saving; }

  void now_and_then(std::size_t one_tick_in, Task event) {
    if (!random_.one_in(one_tick_in)) return;
    timeline_.after(Millis{random_.between(0, 99)}, std::move(event));
  }

  Disk::Failure draw_failure() {
    if (!network_.goes_wrong(300)) return Disk::Failure::none;
    ++tally_.failed_commits;
    return random_.one_in(2) ? Disk::Failure::before_writing : Disk::Failure::after_writing;
  }

  std::unique_ptr<Process> start_server() {
    Games games{&groups::game()};
    for (const auto& game : games_) games.push_back(game.get());
    RoomsSettings settings{.warn = [this](const std::string& line) {
      ledger_.expect(line.find("database works") != line.npos || line.starts_with("moves"), line);
    }};
    Store& store = is_hasty() ? static_cast<Store&>(hasty_store_) : disk_;
    auto server = std::make_unique<Process>(timeline_, games, store, settings, random_.bits());
    server->set_store_delay([this] { return Millis{random_.between(1, 30)}; });
    return server;
  }

  // The process that survives hears of no more takeovers, and must be safe all the same.
  void crash() {
    auto& server = network_.servers[random_.below(network_.servers.size())];
    if (!server) return;
    ++tally_.crashes;
    disk_.watchers.clear();
    server.reset();
    timeline_.after(Millis{random_.between(1, 1500)}, [this, &server] { server = start_server(); });
  }

  void step(bool makes_moves) {
    for (Party& party : parties_) {
      if (makes_moves) gather(party);
      for (const auto& client : party.clients) client->tick(makes_moves);
    }
    if (teacher_) teacher_->tick(makes_moves);
    timeline_.run_for(tick);
    ledger_.throw_if_broken();
  }

  void gather(Party& party) {
    if (random_.one_in(1000)) party.clients.clear();
    const std::size_t present = party.clients.size();
    const std::string code = present == 0 ? "" : party.clients[0]->code();
    if (present == 0 || (present < 4 && !code.empty())) {
      const std::string name = "Player " + std::string(present + 1, 'a');
      party.clients.push_back(std::make_shared<Client>(world_, party.playbook, code, name));
    }
  }

  void check_all_answered(const Party& party) {
    for (const auto& client : party.clients) {
      ledger_.expect(!client->is_waiting() || client->is_removed(), "a command was never answered");
    }
  }

  void audit_class() {
    // With the calm before this, it covers the 30 s after which a failed sweep is tried again.
    timeline_.run_for(15s);
    // Results may still come from a round's clock, and they have 5 s to be shown.
    for (std::optional<std::size_t> known; known != gradebook_.results_ever();) {
      known = gradebook_.results_ever();
      timeline_.run_for(5s);
      teacher_->ask_for_standing();
      for (int ticks = 0; ticks < 100 && teacher_->is_waiting(); ++ticks) step(false);
    }
    ledger_.expect(!teacher_->is_waiting(), "a request was never answered");
    ledger_.throw_if_broken();
    gradebook_.check_settled(teacher_->standing());
  }

  Scenario scenario_;
  Random random_;
  std::vector<Playbook> playbooks_{rose::playbook(), mind::playbook(), anagrams::playbook(),
                                   math::playbook(), bingo::playbook()};
  Ledger ledger_;
  std::vector<std::unique_ptr<Game>> games_;
  Timeline timeline_;
  Timekeeper keeper_{timeline_, ledger_};
  FaultyDisk disk_{scenario_.fault};
  Gradebook gradebook_{disk_, ledger_};
  HastyStore hasty_store_{timeline_, disk_};
  Network network_{timeline_, random_};
  World world_{timeline_, network_, random_, disk_, ledger_};
  std::vector<Party> parties_;
  std::shared_ptr<Teacher> teacher_;
  Tally tally_;
};

}  // namespace

Tally simulate(const Scenario& scenario) { return Simulation{scenario}.run(); }

}  // namespace parlour::simulator
