#include "net/budget.hpp"

#include "net/limits.hpp"

namespace parlour::net {

bool Budget::Share::resize(std::size_t size) {
  const std::size_t available = *left_ + size_;
  if (size > available) return false;
  *left_ = available - size;
  size_ = size;
  return true;
}

std::shared_ptr<const std::string> OutgoingBodies::hold(std::string body) {
  if (body.size() <= limits::small_body_bytes) {
    return std::make_shared<const std::string>(std::move(body));
  }
  std::erase_if(large_, [](const auto& held) { return held.expired(); });
  for (const auto& held : large_) {
    if (*held.lock() == body) return held.lock();
  }

  Budget::Share share{budget_};
  if (!share.resize(body.size())) return nullptr;
  const auto paid =
      std::make_shared<std::pair<std::string, Budget::Share>>(std::move(body), std::move(share));
  std::shared_ptr<const std::string> held{paid, &paid->first};
  large_.push_back(held);
  return held;
}

}  // namespace parlour::net
