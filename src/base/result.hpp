#pragma once

#include <utility>
#include <variant>

#include "base/problem.hpp"

namespace parlour {

// A value, or the problem that stood in its way.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::move(value)) {}
  Result(Problem problem) : outcome_(std::move(problem)) {}

  explicit operator bool() const { return outcome_.index() == 0; }

  T& operator*() & { return std::get<T>(outcome_); }
  const T& operator*() const& { return std::get<T>(outcome_); }
  T operator*() && { return std::get<T>(std::move(outcome_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  const Problem& problem() const { return std::get<Problem>(outcome_); }

 private:
  std::variant<T, Problem> outcome_;
};

// Yes, or why not.
using Verdict = Result<std::monostate>;

inline Verdict accept() { return std::monostate{}; }

}  // namespace parlour
