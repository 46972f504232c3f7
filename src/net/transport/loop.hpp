#pragma once

#include <functional>
#include <memory>
#include <string>

#include "rooms/ports.hpp"

namespace boost::asio {
class io_context;
}

namespace parlour::net {

// The program's threads: the rooms', which also does all networking; the store's; the one that
// reads results; two for exports, so that a long one does not hold up the next; and one for other
// slow jobs.
class Loop final : public Clock, public Threads {
 public:
  // `warn` hears of any exception that a task lets out.
  explicit Loop(std::function<void(const std::string&)> warn);
  ~Loop() override;

  // It starts from the date. It stands still while an alarm's task runs.
  Time now() const override;
  Time date() const override;
  void set_alarm(Time at, Task task) override;
  void on_store_thread(Task task) override;
  void on_reader_thread(Task task) override;
  void on_rooms_thread(Task task) override;
  void in_background(Task job, Task then);
  void on_export_thread(Task job, Task then);

  // For the first SIGINT or SIGTERM. A second one ends the program at once.
  void on_stop_signal(Task task);

  // Makes this the rooms' thread until `quit`, and then waits for the others.
  void run();
  void quit();

  boost::asio::io_context& context();

 private:
  struct Parts;

  void ring_alarm();

  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour::net
