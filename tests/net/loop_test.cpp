#include "net/transport/loop.hpp"

#include <gmock/gmock.h>

#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <thread>

#include "net/transport/asio.hpp"

namespace parlour::net {
namespace {

class Alarm : public testing::Test {
 protected:
  Loop loop{[](const std::string& warning) { ADD_FAILURE() << warning; }};
};

TEST_F(Alarm, RingsOnlyAfterWhatHasArrivedIsRead) {
  asio::local::stream_protocol::socket near{loop.context()};
  asio::local::stream_protocol::socket far{loop.context()};
  asio::local::connect_pair(near, far);
  const std::string sent = "a card that takes many turns to read";
  std::string heard;
  char letter = 0;
  const Task read_on = [&] {
    near.async_read_some(asio::buffer(&letter, 1), [&](ErrorCode, std::size_t) {
      heard += letter;
      read_on();
    });
  };
  read_on();
  far.write_some(asio::buffer(sent));

  loop.set_alarm(loop.now() - 220ms, [&] { loop.quit(); });
  loop.run();
  EXPECT_EQ(heard, sent);
}

TEST_F(Alarm, RingsThoughTheLoopIsNeverIdle) {
  const Task keep_busy = [&] { loop.on_rooms_thread(keep_busy); };
  keep_busy();
  const Time due = loop.now() + 5ms;
  Time rang_at;
  loop.set_alarm(due, [&] {
    rang_at = loop.now();
    loop.quit();
  });
  loop.run();
  EXPECT_GE(rang_at, due);
}

TEST_F(Alarm, AStallInItsTaskPassesNoFurtherDeadline) {
  std::vector<Time> times;
  loop.set_alarm(loop.now(), [&] {
    times.push_back(loop.now());
    std::this_thread::sleep_for(5ms);
    times.push_back(loop.now());
    loop.quit();
  });
  loop.run();
  EXPECT_EQ(times.at(1), times.at(0));
  EXPECT_GE(loop.now(), times.at(0) + 5ms);
}

}  // namespace
}  // namespace parlour::net
