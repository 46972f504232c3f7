#pragma once

#include <deque>
#include <memory>

namespace parlour::net {

class CorkedStream;

// The streams that hold something to send. All are flushed when this turn of the loop ends, and
// the oldest sooner if many wait: a thousand waiting buffers would fall out of the processor's
// cache.
class Corks {
 public:
  void add(std::shared_ptr<CorkedStream> stream);

 private:
  void flush_oldest();

  std::deque<std::shared_ptr<CorkedStream>> waiting_;
};

}  // namespace parlour::net
