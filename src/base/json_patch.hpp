#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/json_write.hpp"

// The operations of a JSON Patch (RFC 6902), as text. Each is followed by a comma. They are worked
// out from typed values, so that what has not changed is never written.
namespace parlour::json {

// `value` is JSON, or empty for an operation that has none.
void append_op(std::string& ops, std::string_view op, std::string_view path,
               std::string_view value);

// Whether two values have the same JSON.
template <class T>
bool is_same(const T& one, const T& other) {
  if constexpr (shape::Optional<T>) {
    return one && other ? is_same(*one, *other) : !one && !other;
  } else if constexpr (shape::List<T>) {
    return std::ranges::equal(one, other, is_same<typename T::value_type>);
  } else if constexpr (shape::Struct<T>) {
    bool same = true;
    shape::for_each_field<T>(
        [&](auto field) { same = same && is_same(one.*field.pointer, other.*field.pointer); });
    return same;
  } else if constexpr (shape::Map<T> || shape::Variant<T> || std::is_same_v<T, Raw>) {
    return write(one) == write(other);
  } else {
    return one == other;
  }
}

// Takes about the length of a value's JSON off `bytes`. It stops once they have run out.
template <class T>
void spend_on(const T& value, std::ptrdiff_t& bytes) {
  if constexpr (shape::Optional<T>) {
    if (value) spend_on(*value, bytes);
  } else if constexpr (shape::List<T>) {
    for (auto item = value.begin(); item != value.end() && bytes > 0; ++item) {
      spend_on(*item, bytes);
    }
  } else if constexpr (shape::Struct<T>) {
    shape::for_each_field<T>([&](auto field) {
      bytes -= std::ssize(std::string_view{field.name}) + std::ssize(R"("":)");
      spend_on(value.*field.pointer, bytes);
    });
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    bytes -= std::ssize(std::string_view{value}) + std::ssize(R"("")");
  } else {
    bytes -= std::ssize("true");
  }
}

// Appends the operations that turn the value at a path into another.
class Differ {
 public:
  Differ(std::string& ops, std::string_view path) : ops_(ops), path_(path) {}

  // An object or a list is patched, and anything else is replaced.
  template <class T>
  void compare(const T& before, const T& after) {
    if constexpr (shape::Struct<T>) {
      shape::for_each_field<T>([&](auto field) {
        compare_field(field.name, before.*field.pointer, after.*field.pointer);
      });
    } else if constexpr (shape::List<T>) {
      compare_lists(before, after);
    } else if constexpr (shape::Optional<T>) {
      if (before && after) return compare(*before, *after);
      if (before || after) put("replace", write(after));
    } else if (!is_same(before, after)) {
      put("replace", write(after));
    }
  }

  template <class T>
  void compare_field(std::string_view name, const T& before, const T& after) {
    if (is_same(before, after)) return;
    const Step step{path_, name};
    if constexpr (shape::is_a<T, IfAny>) {
      if (!before) return put("add", write(after));
      if (!after) return put("remove");
    }
    patch_or_replace(before, after);
  }

 private:
  // Lengthens the path for as long as it lives.
  class Step {
   public:
    Step(std::string& path, std::string_view name);
    Step(const Step&) = delete;
    ~Step() { path_.resize(size_before_); }

   private:
    std::string& path_;
    std::size_t size_before_;
  };

  // Whichever is shorter.
  template <class T>
  void patch_or_replace(const T& before, const T& after) {
    constexpr std::ptrdiff_t size_of_op = std::ssize(R"({"op":"replace","path":"","value":})");
    const std::ptrdiff_t start = std::ssize(ops_);
    compare(before, after);
    std::ptrdiff_t saved = std::ssize(ops_) - start - size_of_op - std::ssize(path_);
    spend_on(after, saved);
    if (saved <= 0) return;
    ops_.resize(start);
    put("replace", write(after));
  }

  // Looking one value ahead finds a card that has left a hand, or a row that has moved.
  template <class List>
  void compare_lists(const List& before, const List& after) {
    const auto match = [&](std::size_t old, std::size_t now) {
      if (old >= before.size() || now >= after.size()) {
        return old == before.size() && now == after.size();
      }
      return is_same(before[old], after[now]);
    };
    for (std::size_t old = 0, now = 0; old < before.size() || now < after.size();) {
      if (match(old, now)) {
        ++old, ++now;
        continue;
      }
      const Step step{path_, std::to_string(now)};
      const bool is_in_step = match(old + 1, now + 1);
      if (now == after.size() || (!is_in_step && match(old + 1, now))) {
        put("remove");
        ++old;
      } else if (old == before.size() || (!is_in_step && match(old, now + 1))) {
        put("add", write(after[now++]));
      } else {
        patch_or_replace(before[old++], after[now++]);
      }
    }
  }

  void put(std::string_view op, std::string_view value = {}) { append_op(ops_, op, path_, value); }

  std::string& ops_;
  std::string path_;
};

}  // namespace parlour::json
