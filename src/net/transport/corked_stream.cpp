#include "net/transport/corked_stream.hpp"

#include "net/limits.hpp"

namespace parlour::net {

bool CorkedStream::is_backed_up() const {
  return is_blocked_ && buffer_.size() - sent_ > limits::unsent_bytes + largest_;
}

void CorkedStream::seal(std::string_view last_bytes) {
  append(last_bytes);
  is_sealed_ = true;
}

void CorkedStream::close() {
  if (!buffer_.empty()) send_some();
  is_sealed_ = true;
  ErrorCode ignored;
  socket_.close(ignored);
}

void CorkedStream::append(std::string_view bytes) {
  if (is_sealed_ || bytes.empty()) return;
  const std::size_t size = buffer_.size() + bytes.size();
  if (size > limits::small_body_bytes && !share_.resize(size)) return close();
  if (buffer_.empty()) {
    corks_.add({owner_.lock(), this});
    // Room for a reply and its view.
    buffer_.reserve(1000);
  }
  buffer_ += bytes;
  largest_ = std::max(largest_, bytes.size());
}

void CorkedStream::flush() {
  const ErrorCode error = send_some();
  if (error && error != asio::error::would_block) return close();
  is_blocked_ = sent_ < buffer_.size();
  if (!is_blocked_) {
    // An idle socket keeps no buffer.
    std::string{}.swap(buffer_);
    share_.clear();
    sent_ = largest_ = 0;
    return;
  }
  if (sent_ > buffer_.size() / 2) buffer_.erase(0, std::exchange(sent_, 0));
  socket_.async_wait(Socket::wait_write, [this, owner = owner_.lock()](ErrorCode) { flush(); });
}

ErrorCode CorkedStream::send_some() {
  ErrorCode error;
  sent_ += socket_.send(asio::buffer(buffer_) + sent_, 0, error);
  return error;
}

}  // namespace parlour::net
