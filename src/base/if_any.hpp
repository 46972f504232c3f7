#pragma once

#include <concepts>
#include <optional>

namespace parlour {

// An optional field that JSON leaves out when empty, where std::optional would be null.
template <class T>
struct IfAny : std::optional<T> {
  using std::optional<T>::optional;
  using std::optional<T>::operator=;

  // std::optional has no such overload for scalars, which would leave assigning one ambiguous.
  template <std::same_as<T> Scalar>
    requires std::is_scalar_v<Scalar>
  IfAny& operator=(Scalar value) {
    this->emplace(value);
    return *this;
  }
};

}  // namespace parlour
