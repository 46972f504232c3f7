#pragma once

#include "client.hpp"
#include "gradebook.hpp"
#include "groups/messages.hpp"

namespace parlour::simulator {

const Playbook& playbook_for(const std::vector<Playbook>& playbooks, std::string_view game);

// A member's device: it signs in, follows the host or does homework, and plays where it is.
class Pupil : public Device {
 public:
  Pupil(World& world, const std::vector<Playbook>& playbooks, const Gradebook& gradebook,
        std::string group, groups::Card card);

  void tick(bool makes_moves);

  // A freed member has a new one.
  void take_card(groups::Card card) { card_ = std::move(card); }

 private:
  void sign_in();
  void look_at_group();
  void choose_room(const json::Value& seat_view);
  void follow(const std::string& game, const std::string& code);
  void open_homework(const std::string& game, int id);
  void begin_homework(const std::string& game, const Created& room);

  const std::vector<Playbook>& playbooks_;
  const Gradebook& gradebook_;
  Caller group_;
  groups::Card card_;
  Time looks_at_;
  int looks_unanswered_ = 0;
  std::string last_activity_;
  std::shared_ptr<Client> page_;
};

}  // namespace parlour::simulator
