#include "net/transport/corks.hpp"

#include "net/transport/corked_stream.hpp"

namespace parlour::net {
namespace {

// Enough that a player's reply is still here when their view comes.
constexpr std::size_t most_corked = 32;

}  // namespace

void Corks::add(std::shared_ptr<CorkedStream> stream) {
  if (waiting_.empty()) {
    asio::post(stream->get_executor(), [this] {
      while (!waiting_.empty()) flush_oldest();
    });
  }
  if (waiting_.size() == most_corked) flush_oldest();
  waiting_.push_back(std::move(stream));
}

void Corks::flush_oldest() {
  const std::shared_ptr<CorkedStream> stream = std::move(waiting_.front());
  waiting_.pop_front();
  stream->flush();
}

}  // namespace parlour::net
