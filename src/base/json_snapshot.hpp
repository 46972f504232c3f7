#pragma once

#include <memory>
#include <utility>

#include "base/json_patch.hpp"

namespace parlour::json {

// A value of any type, which can be written or be compared with an earlier one.
class Snapshot {
 public:
  virtual ~Snapshot() = default;

  virtual std::string text() const = 0;
  // `earlier` holds the same type.
  virtual void compare(const Snapshot& earlier, Differ& differ) const = 0;
};

using SnapshotPtr = std::unique_ptr<const Snapshot>;

template <class T>
struct SnapshotOf final : Snapshot {
  explicit SnapshotOf(T given) : value(std::move(given)) {}

  std::string text() const override { return write(value); }

  void compare(const Snapshot& earlier, Differ& differ) const override {
#ifdef __EMSCRIPTEN__
    // The solo site sends no patches, and code for each type would lengthen its download.
    differ.compare(Raw{earlier.text()}, Raw{text()});
#else
    differ.compare(static_cast<const SnapshotOf&>(earlier).value, value);
#endif
  }

  T value;
};

template <class T>
SnapshotPtr snapshot(T value) {
  return std::make_unique<SnapshotOf<T>>(std::move(value));
}

// An object, with one more field.
template <class T>
class SnapshotWithField final : public Snapshot {
 public:
  SnapshotWithField(SnapshotPtr object, std::string_view name, T value)
      : object_(std::move(object)), name_(name), value_(std::move(value)) {}

  std::string text() const override { return with_field(object_->text(), name_, value_); }

  void compare(const Snapshot& earlier, Differ& differ) const override {
    const auto& before = static_cast<const SnapshotWithField&>(earlier);
    object_->compare(*before.object_, differ);
    differ.compare_field(name_, before.value_, value_);
  }

 private:
  SnapshotPtr object_;
  std::string_view name_;
  T value_;
};

template <class T>
SnapshotPtr with_field(SnapshotPtr object, std::string_view name, T value) {
  return std::make_unique<SnapshotWithField<T>>(std::move(object), name, std::move(value));
}

}  // namespace parlour::json
