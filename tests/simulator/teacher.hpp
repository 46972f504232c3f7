#pragma once

#include "pupil.hpp"

namespace parlour::simulator {

// The host of a class of four. She makes one request at a time, and sends it until it is answered.
class Teacher : public Device {
 public:
  Teacher(World& world, const std::vector<Playbook>& playbooks, Gradebook& gradebook);

  // Her pupils' devices tick with hers.
  void tick(bool makes_moves);

  void ask_for_standing();
  bool is_waiting() const { return !errands_.empty(); }
  const Standing& standing() const { return standing_; }

 private:
  template <class T>
  using Request = std::function<void(groups::Groups&, const Caller&, const Callback<T>&)>;

  template <class T>
  void ask(
      const Request<T>& request, const std::function<void(const T&)>& arrive = [](const T&) {});
  void command(const std::string& text);
  void choose_errand();
  void make_class();
  void print_cards();
  void start_activity();
  void enter(const Playbook& playbook, const std::string& code);
  void set_homework();
  void replace_pupil();
  std::string new_name();

  const std::vector<Playbook>& playbooks_;
  Gradebook& gradebook_;
  Caller group_;
  std::deque<std::function<void(Process&)>> errands_;
  std::size_t errands_done_ = 0;
  Time retries_at_;
  std::int64_t last_n_ = 0;
  int names_given_ = 0;
  bool has_set_homework_ = false;
  std::map<SeatId, std::shared_ptr<Pupil>> pupils_;
  std::optional<SeatId> removed_;
  std::shared_ptr<Client> page_;
  Standing standing_;
};

}  // namespace parlour::simulator
