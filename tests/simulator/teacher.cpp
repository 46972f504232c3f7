#include "teacher.hpp"

#include <algorithm>
#include <array>

#include "groups/requests/activities.hpp"
#include "groups/requests/assignments.hpp"
#include "groups/requests/door.hpp"
#include "groups/requests/register.hpp"
#include "groups/requests/reporting.hpp"
#include "groups/requests/saved_lists.hpp"
#include "groups/rules/rules.hpp"

namespace parlour::simulator {
namespace {

using namespace groups;

constexpr int class_size = 4;
constexpr std::array homework{
    R"({"game": "math", "start": {"operation": "add", "max": 5, "seconds": 5}})",
    R"({"game": "rose", "list": "week"})",
    R"({"game": "anagrams", "options": {"groups": [["tea", "eat", "ate"]]},
        "start": {"length": 3, "seconds": 0}})"};

}  // namespace

Teacher::Teacher(World& world, const std::vector<Playbook>& playbooks, Gradebook& gradebook)
    : Device(world), playbooks_(playbooks), gradebook_(gradebook) {}

void Teacher::tick(bool makes_moves) {
  for (const auto& [seat, pupil] : pupils_) pupil->tick(makes_moves);
  if (page_) page_->tick(makes_moves);
  if (makes_moves && errands_.empty()) choose_errand();
  if (errands_.empty() || world_.timeline.now() < retries_at_) return;
  retries_at_ = world_.timeline.now() + patience;
  world_.network.request(errands_.front());
  if (world_.random.one_in(3)) world_.network.request(errands_.front());
}

template <class T>
void Teacher::ask(const Request<T>& request, const std::function<void(const T&)>& arrive) {
  const auto finish = [this, arrive, turn = errands_done_ + errands_.size()](const T& value) {
    if (turn != errands_done_) return;
    ++errands_done_;
    errands_.pop_front();
    retries_at_ = {};
    arrive(value);
  };
  errands_.emplace_back([request, caller = group_, answer = over_http<T>([](const T&) {}, finish)](
                            Process& server) { request(server.groups(), caller, answer); });
}

void Teacher::command(const std::string& text) {
  json::Value command = *json::parse(text);
  command.as_object()["client"] = "teacher";
  command.as_object()["n"] = ++last_n_;
  ask<Reply>([command](Groups& all, const Caller& host, const auto& answer) {
    all.rooms.command(host, command, answer);
  });
}

void Teacher::choose_errand() {
  if (group_.token.empty()) return make_class();
  Random& random = world_.random;
  if (!has_set_homework_ || random.one_in(250)) return set_homework();
  if (random.one_in(page_ ? 200 : 80)) return start_activity();
  if (page_ && random.one_in(200)) {
    page_.reset();
    return command(json::write(Gather{}));
  }
  if (random.one_in(300)) return command(json::write(ShowNames{{}, true}));
  if (random.one_in(300)) {
    command(json::write(Free{{}, random.pick(pupils_).first}));
    return print_cards();
  }
  if (removed_) {
    if (random.one_in(40)) command(json::write(Restore{{}, *std::exchange(removed_, {})}));
  } else if (random.one_in(300)) {
    removed_ = random.pick(pupils_).first;
    command(json::write(Remove{{}, *removed_}));
  } else if (random.one_in(250)) {
    replace_pupil();
  }
}

void Teacher::make_class() {
  Options options{.title = "Class", .members = std::vector<std::string>(class_size)};
  std::ranges::generate(*options.members, [this] { return new_name(); });
  const CreateRoom request{.game = "group",
                           .options = *json::parse(json::write(options)),
                           .key = draw_token(world_.random)};
  const auto set_up = [this](const Created& made) {
    group_ = {made.code, made.token};
    command(json::write(ShowNames{{}, true}));
    ask<SavedList>([](Groups& all, const Caller& host, const auto& answer) {
      put_list(all, host, "week", {"This week", {std::string{"ox"}, std::string{"bee"}}}, answer);
    });
    print_cards();
  };
  ask<Created>(
      [request](Groups& all, const Caller&, const auto& answer) { create(all, request, answer); },
      set_up);
}

void Teacher::print_cards() {
  ask<Cards>(issue_cards, [this](const Cards& printed) {
    for (const Card& card : printed.cards) {
      std::shared_ptr<Pupil>& pupil = pupils_[card.seat];
      if (!pupil)
        pupil = std::make_shared<Pupil>(world_, playbooks_, gradebook_, group_.code, card);
      pupil->take_card(card);
    }
  });
}

void Teacher::start_activity() {
  const Playbook& playbook = world_.random.pick(playbooks_);
  const NewActivity request{.game = std::string{playbook.game.traits().id},
                            .options = *json::parse(world_.random.pick(playbook.options)),
                            .key = draw_token(world_.random)};
  gradebook_.activity_asked_for();
  ask<ActivityRooms>(
      [request](Groups& all, const Caller& host, const auto& answer) {
        groups::start_activity(all, host, request, answer);
      },
      [this, &playbook](const ActivityRooms& rooms) { enter(playbook, rooms.codes.at(0)); });
}

void Teacher::enter(const Playbook& playbook, const std::string& code) {
  ask<Admitted>([code](Groups& all, const Caller& host,
                       const auto& answer) { take_seat(all, {code, host.token}, {}, answer); },
                [this, &playbook, code](const Admitted& host) {
                  page_ = std::make_shared<Client>(world_, playbook, Caller{code, host.token},
                                                   Actor{.host = true});
                });
}

void Teacher::set_homework() {
  const std::string text = json::with_field(world_.random.pick(homework), "title", "Homework");
  auto request = json::restore<NewAssignment>(json::with_field(text, "times", 2));
  request.key = draw_token(world_.random);
  if (world_.random.one_in(2)) request.due = Time{};
  has_set_homework_ = true;
  gradebook_.assignment_asked_for();
  ask<Assigned>([request](Groups& all, const Caller& host, const auto& answer) {
    assign(all, host, request, answer);
  });
}

// The erased pupil's device plays on until the newcomer is there, so that results come late.
void Teacher::replace_pupil() {
  const SeatId seat = pupils_.begin()->first;
  ask<std::monostate>([seat](Groups& all, const Caller& host, const auto& answer) {
    erase_member(all, host, seat, answer);
  });
  const NewMembers request{{new_name()}, draw_token(world_.random)};
  ask<Enrolled>([request](Groups& all, const Caller& host,
                          const auto& answer) { add_members(all, host, request, answer); },
                [this, seat](const Enrolled&) { pupils_.erase(seat); });
  print_cards();
}

// No name is part of another, so the disk can be searched for one.
std::string Teacher::new_name() { return "Pupil " + std::to_string(++names_given_) + "x"; }

void Teacher::ask_for_standing() {
  ask<std::string>([](Groups& all, const Caller& host,
                      const auto& answer) { report(all, host, std::nullopt, {}, answer); },
                   [this](const std::string& text) { standing_.report = *json::parse(text); });
  ask<std::string>(
      [](Groups& all, const Caller& host, const auto& answer) { all.rooms.view(host, answer); },
      [this](const std::string& text) { standing_.view = *json::parse(text); });
}

}  // namespace parlour::simulator
