#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace parlour::net {

// A total that many holders draw on. It is for one thread.
class Budget {
 public:
  // One holder's part, given back when this is destroyed. It may outlive the budget.
  class Share {
   public:
    explicit Share(const Budget& budget) : left_(budget.left_) {}
    Share(Share&& other) noexcept : left_(other.left_), size_(std::exchange(other.size_, 0)) {}
    Share& operator=(Share&&) = delete;
    ~Share() { *left_ += size_; }

    // Changes nothing if the budget cannot spare that much.
    [[nodiscard]] bool resize(std::size_t size);
    void clear() { *left_ += std::exchange(size_, 0); }

   private:
    const std::shared_ptr<std::size_t> left_;
    std::size_t size_ = 0;
  };

  explicit Budget(std::size_t total) : total_(total), left_(std::make_shared<std::size_t>(total)) {}

  std::size_t left() const { return *left_; }
  std::size_t used() const { return total_ - *left_; }

 private:
  std::size_t total_;
  std::shared_ptr<std::size_t> left_;
};

// The bodies on their way out. Equal ones are held once: a class fetches one picture together.
class OutgoingBodies {
 public:
  explicit OutgoingBodies(std::size_t total) : budget_(total) {}

  // Null if there is no room for it.
  std::shared_ptr<const std::string> hold(std::string body);

 private:
  Budget budget_;
  std::vector<std::weak_ptr<const std::string>> large_;
};

}  // namespace parlour::net
