#pragma once

#include <optional>

namespace parlour {

// An optional field that JSON leaves out when empty, where std::optional would be null.
template <class T>
struct IfAny : std::optional<T> {
  using std::optional<T>::optional;
  using std::optional<T>::operator=;
};

}  // namespace parlour
