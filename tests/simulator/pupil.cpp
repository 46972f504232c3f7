#include "pupil.hpp"

#include <algorithm>

#include "groups/requests/assignments.hpp"
#include "groups/requests/door.hpp"

namespace parlour::simulator {

using groups::Admitted;

const Playbook& playbook_for(const std::vector<Playbook>& playbooks, std::string_view game) {
  return *std::ranges::find(playbooks, game,
                            [](const Playbook& each) { return each.game.traits().id; });
}

Pupil::Pupil(World& world, const std::vector<Playbook>& playbooks, const Gradebook& gradebook,
             std::string group, groups::Card card)
    : Device(world),
      playbooks_(playbooks),
      gradebook_(gradebook),
      group_{std::move(group)},
      card_(std::move(card)) {}

void Pupil::tick(bool makes_moves) {
  if (page_) page_->tick(makes_moves);
  if (!makes_moves || world_.timeline.now() < looks_at_) return;
  looks_at_ = world_.timeline.now() + patience;
  // Silence may mean that the host has ended this token.
  group_.token.empty() || ++looks_unanswered_ > 2 ? sign_in() : look_at_group();
}

void Pupil::sign_in() {
  const auto take = [this](const std::string& token) {
    group_.token = token;
    looks_unanswered_ = 0;
    look_at_group();
  };
  if (world_.random.one_in(2)) return take(card_.token);

  const auto answer = over_http<Admitted>(
      [this](const Admitted& seat) { world_.ledger.check_token(group_.code, seat.token); },
      [take](const Admitted& seat) { take(seat.token); });
  const groups::SeatRequest request{.seat = card_.seat, .pictures = card_.pictures};
  world_.network.request([=, caller = group_](Process& server) {
    groups::take_seat(server.groups(), caller, request, answer);
  });
}

void Pupil::look_at_group() {
  const auto answer = over_http<std::string>(
      [this](const std::string& view) {
        gradebook_.check_own_progress(card_.seat, json::parse(view)->at("seat").at("assignments"));
      },
      [this](const std::string& view) {
        looks_unanswered_ = 0;
        choose_room(json::parse(view)->at("seat"));
      });
  world_.network.request(
      [answer, caller = group_](Process& server) { server.rooms().view(caller, answer); });
}

// Going in again is also how a page gets over an ended token.
void Pupil::choose_room(const json::Value& seat_view) {
  const auto text = [](const json::Value& object, std::string_view field) {
    return std::string{json::text_field(object, field)};
  };
  const json::Value& current = seat_view.at("current");
  const auto& assignments = seat_view.at("assignments").as_array();
  const bool is_called = current.is_object() && text(current, "code") != last_activity_;
  const bool is_dismissed = current.is_null() && !std::exchange(last_activity_, "").empty();
  if (page_ && !is_called && !is_dismissed && !world_.random.one_in(12)) return;

  if (is_called || (current.is_object() && world_.random.one_in(3))) {
    follow(text(current, "game"), text(current, "code"));
  } else if (!assignments.empty()) {
    const json::Value& set = world_.random.pick(assignments);
    open_homework(text(set, "game"), static_cast<int>(set.at("id").as_int64()));
  }
}

void Pupil::follow(const std::string& game, const std::string& code) {
  const auto answer = over_http<Admitted>(
      [=, this](const Admitted& seat) {
        world_.ledger.check_token(code, seat.token);
        world_.ledger.expect(seat.name == card_.name, "a member was given another's seat");
      },
      [=, this](const Admitted& seat) {
        last_activity_ = code;
        page_ = std::make_shared<Client>(world_, playbook_for(playbooks_, game),
                                         Caller{code, seat.token}, Actor{.seat = seat.seat});
      });
  world_.network.request([answer, caller = Caller{code, group_.token}](Process& server) {
    groups::take_seat(server.groups(), caller, {}, answer);
  });
}

void Pupil::open_homework(const std::string& game, int id) {
  const auto answer = over_http<Created>(
      [this](const Created& room) { world_.ledger.check_token(room.code, room.token); },
      [this, game](const Created& room) { begin_homework(game, room); });
  // An impatient child taps twice.
  for (int taps = world_.random.between(1, 2); taps > 0; --taps) {
    world_.network.request([=, caller = group_](Process& server) {
      groups::open_homework(server.groups(), caller, id, answer);
    });
  }
}

void Pupil::begin_homework(const std::string& game, const Created& room) {
  // The sweep may have taken the room while the answer was on its way.
  if (!world_.disk.rooms.contains(room.code)) return;
  const Homework homework = *record_in(world_.disk.rooms.at(room.code)).group->homework;
  std::vector<std::string> own_commands;
  if (homework.start) {
    own_commands.assign(3, json::with_field(*homework.start, "type", "start"));
    own_commands.emplace_back(R"({"type": "finish"})");
  }
  page_ = std::make_shared<Client>(world_, playbook_for(playbooks_, game),
                                   Caller{room.code, room.token},
                                   Actor{.seat = room.seat, .alone = true}, own_commands);
}

}  // namespace parlour::simulator
