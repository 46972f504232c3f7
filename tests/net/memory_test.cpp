#include <gtest/gtest.h>

#include "lists/request.hpp"
#include "net/list_reader.hpp"
#include "net/transport/corked_stream.hpp"

namespace parlour::net {

using limits::kibibyte;
using limits::mebibyte;

// A stream to a client that never reads.
struct Unsent : testing::Test {
  Socket connect() {
    asio::ip::tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
    client.connect(acceptor.local_endpoint());
    Socket socket = acceptor.accept(context.get_executor());
    socket.set_option(Socket::send_buffer_size{4096});
    socket.non_blocking(true);
    return socket;
  }

  void write(std::size_t size) { stream.write_some(asio::buffer(std::string(size, 'x'))); }

  asio::io_context context;
  Socket client{context};
  Budget budget{4 * mebibyte};
  Corks corks;
  CorkedStream stream{connect(), corks, budget};
};

TEST_F(Unsent, AMebibyteMayWaitBesideTheLargestMessage) {
  write(2 * mebibyte);
  context.poll_one();
  write(mebibyte);
  EXPECT_FALSE(stream.is_backed_up());
  // More than the system's own buffer took.
  write(128 * kibibyte);
  EXPECT_TRUE(stream.is_backed_up());
}

TEST_F(Unsent, AClientIsNotBlamedForWhatItHasNotBeenOffered) {
  for (int i = 0; i < 3; ++i) write(mebibyte);
  EXPECT_FALSE(stream.is_backed_up());
  context.poll_one();
  EXPECT_TRUE(stream.is_backed_up());
}

TEST_F(Unsent, LargeBacklogsShareOneBudget) {
  write(64 * kibibyte);
  EXPECT_EQ(budget.used(), 0);
  write(mebibyte);
  EXPECT_EQ(budget.used(), mebibyte + 64 * kibibyte);
  write(3 * mebibyte);
  write(1);
  EXPECT_EQ(budget.used(), mebibyte + 64 * kibibyte) << "it has closed, and takes no more";
}

TEST(OutgoingBodies, EqualOnesCountOnceAndSmallOnesNotAtAll) {
  OutgoingBodies bodies{mebibyte};
  auto first = bodies.hold(std::string(mebibyte, 'a'));
  EXPECT_EQ(bodies.hold(std::string(mebibyte, 'a')), first);
  EXPECT_EQ(bodies.hold(std::string(mebibyte, 'b')), nullptr);
  EXPECT_NE(bodies.hold("small"), nullptr);
  first.reset();
  EXPECT_NE(bodies.hold(std::string(mebibyte, 'b')), nullptr);
}

TEST(ListReader, RefusesWhileItsQueueIsFull) {
  std::vector<std::pair<Task, Task>> queue;
  ListReader reader{
      [&](Task job, Task then) { queue.emplace_back(std::move(job), std::move(then)); }};
  std::map<std::string, int> outcomes;
  const auto upload = [&] {
    reader.read("otter", {}, [&](const Result<Response>& response) {
      ++outcomes[response ? "read" : response.problem().code];
    });
  };
  for (int i = 0; i < 257; ++i) upload();
  EXPECT_EQ(outcomes, (decltype(outcomes){{"unavailable", 1}}));

  queue.back().first();
  queue.back().second();
  queue.pop_back();
  upload();
  EXPECT_EQ(outcomes, (decltype(outcomes){{"read", 1}, {"unavailable", 1}}));
}

}  // namespace parlour::net
