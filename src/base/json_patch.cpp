#include "base/json_patch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <map>

namespace parlour::json {
namespace {

using Text = std::string_view;

// Sixteen bytes, which the compiler compares in one step. A comparison gives -1 or 0 for each.
using Block = signed char __attribute__((vector_size(16)));

// Bit n of the result is set if byte n is.
unsigned bits_of(Block block) {
  constexpr Block weights{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
  constexpr std::uint64_t sums_bytes = 0x0101010101010101;
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(block & weights);
  return static_cast<unsigned>(halves[0] * sums_bytes >> 56 | halves[1] * sums_bytes >> 56 << 8);
}

// The size of the list or object at the front. Most of a patch's cost is here, so it stops only at
// brackets and escapes, and tells from the count of quotes whether one is inside a string.
std::size_t size_of_container(Text text) {
  int depth = 0;
  unsigned quotes = 0;
  for (std::size_t at = 0;;) {
    Block block{};
    if (at + sizeof block <= text.size()) {
      std::memcpy(&block, text.data() + at, sizeof block);
    } else {
      std::memcpy(&block, text.data() + at, text.size() - at);
    }
    // Setting one bit makes curly brackets of square ones.
    const Block curled = block | ('{' - '[');
    const unsigned stops = bits_of((curled == '{') | (curled == '}') | (block == '\\'));
    quotes ^= bits_of(block == '"') & ~stops & (stops - 1);
    if (stops == 0) {
      at += sizeof block;
      continue;
    }
    at += std::countr_zero(stops);
    const char stop = text[at++];
    if (stop == '\\') {
      ++at;
    } else if (__builtin_parity(quotes) == 0) {
      depth += stop == '[' || stop == '{' ? 1 : -1;
      if (depth == 0) return at;
    }
  }
}

std::size_t size_of_first(Text text) {
  if (text.empty()) return 0;
  if (text.front() == '[' || text.front() == '{') return size_of_container(text);
  std::size_t size = 1;
  if (text.front() != '"') {
    while (size < text.size() && text[size] != ',') ++size;
    return size;
  }
  while (text[size] != '"') size += text[size] == '\\' ? 2 : 1;
  return size + 1;
}

// What has not been read yet of a list's values, or of an object's keys and values.
class Unread {
 public:
  explicit Unread(Text container) : rest_(container.substr(1, container.size() - 2)) {}

  bool operator==(const Unread&) const = default;
  bool empty() const { return rest_.empty(); }

  Text take() { return take(size_of_first(rest_)); }

  // Comparing is far quicker than finding where a value ends.
  bool is_at(Text value) const {
    if (!rest_.starts_with(value)) return false;
    return rest_.size() == value.size() || rest_[value.size()] == ',' || rest_[value.size()] == ':';
  }

  bool skip(Text value) {
    if (!is_at(value)) return false;
    take(value.size());
    return true;
  }

  bool is_at_same_value_as(Unread other) const { return !other.empty() && is_at(other.take()); }

 private:
  Text take(std::size_t size) {
    const Text taken = rest_.substr(0, size);
    rest_.remove_prefix(std::min(size + 1, rest_.size()));
    return taken;
  }

  Text rest_;
};

std::map<Text, Text> members_of(Unread object) {
  std::map<Text, Text> members;
  while (!object.empty()) {
    const Text key = object.take();
    members.emplace(key, object.take());
  }
  return members;
}

void append_op(std::string& ops, Text op, Text path, Text value) {
  ops.append(R"({"op":")").append(op).append(R"(","path":")").append(path);
  ops.append(value.empty() ? "\"" : R"(","value":)").append(value).append("},");
}

class Differ {
 public:
  Differ(std::string& ops, Text path) : ops_(ops), path_(path) {}

  void compare_objects(Unread before, Unread after) {
    for (bool is_done = before == after; !is_done;) {
      Unread further = after;
      const Text key = further.take();
      if (key.empty() || !before.skip(key)) return match_keys(before, after);
      const Text value = further.take();
      after = further;
      if (before.skip(value)) continue;
      at(key, [&] { compare(before.take(), value); });
      is_done = before == after;
    }
  }

 private:
  // A value is replaced whole if that is shorter.
  void compare(Text before, Text after) {
    constexpr std::size_t size_of_op = 36;
    const std::size_t start = ops_.size();
    if (before.front() == '{' && after.front() == '{') {
      compare_objects(Unread{before}, Unread{after});
    } else if (before.front() == '[' && after.front() == '[') {
      compare_lists(Unread{before}, Unread{after});
    } else {
      return write("replace", after);
    }
    if (ops_.size() - start <= size_of_op + path_.size() + after.size()) return;
    ops_.resize(start);
    write("replace", after);
  }

  // For what is left of two objects, once their keys no longer come in step.
  void match_keys(Unread before, Unread after) {
    std::map<Text, Text> old = members_of(before);
    for (const auto& member : members_of(after)) {
      const auto known = old.extract(member.first);
      if (known && known.mapped() == member.second) continue;
      at(member.first,
         [&] { known ? compare(known.mapped(), member.second) : write("add", member.second); });
    }
    for (const auto& member : old) at(member.first, [&] { write("remove"); });
  }

  // Looking one value ahead finds a card that has left a hand, or a row that has moved.
  void compare_lists(Unread before, Unread after) {
    for (std::size_t index = 0; before != after;) {
      Unread past_new = after;
      Text value = past_new.take();
      for (; !value.empty() && before.skip(value); ++index) {
        after = past_new;
        value = past_new.take();
      }
      Unread past_old = before;
      const Text old = past_old.take();
      const bool is_in_step = past_old == past_new || past_old.is_at_same_value_as(past_new);
      if (value.empty() || (!is_in_step && past_old.is_at(value))) {
        at(index, [&] { write("remove"); });
        before = past_old;
        continue;
      }
      const bool is_added = old.empty() || (!is_in_step && past_new.is_at(old));
      at(index++, [&] { is_added ? write("add", value) : compare(old, value); });
      if (!is_added) before = past_old;
      after = past_new;
    }
  }

  // These two lengthen the path for the time of `work`.
  template <class Work>
  void at(std::size_t index, Work work) {
    const std::size_t size = path_.size();
    path_.append("/").append(std::to_string(index));
    work();
    path_.resize(size);
  }

  template <class Work>
  void at(Text quoted_key, Work work) {
    const std::size_t size = path_.size();
    path_ += '/';
    for (const char byte : quoted_key.substr(1, quoted_key.size() - 2)) {
      byte == '~' ? path_ += "~0" : byte == '/' ? path_ += "~1" : path_ += byte;
    }
    work();
    path_.resize(size);
  }

  void write(Text op, Text value = {}) { append_op(ops_, op, path_, value); }

  std::string& ops_;
  std::string path_;
};

}  // namespace

void append_diff(std::string& ops, Text path, Text before, Text after) {
  Differ{ops, path}.compare_objects(Unread{before}, Unread{after});
}

void append_replace(std::string& ops, Text path, Text value) {
  append_op(ops, "replace", path, value);
}

}  // namespace parlour::json
