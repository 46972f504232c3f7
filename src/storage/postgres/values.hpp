#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

struct pg_result;

// Values travel in PostgreSQL's binary form, both ways, so nothing is ever quoted or escaped.
// Every integer is a bigint.
namespace parlour::postgres {

std::string bigint(std::int64_t value);
inline std::string bigint(Time time) { return bigint(time.time_since_epoch().count()); }

// A parameter that is an array.
class Array {
 public:
  // PostgreSQL's own numbers for these types.
  enum class Of { bytea = 17, bigint = 20, text = 25 };

  explicit Array(Of type);

  void add(std::string_view bytes);
  void add(std::int64_t value) { add(bigint(value)); }
  void add(Time time) { add(bigint(time)); }
  void add_null();

  template <class T>
  void add_if_any(const std::optional<T>& value) {
    value ? add(*value) : add_null();
  }

  operator std::string_view() const { return bytes_; }

 private:
  void start_element(std::int32_t length);

  std::string bytes_;
  std::int32_t size_ = 0;
};

class Table {
 public:
  explicit Table(pg_result* result);

  const pg_result* result() const { return result_.get(); }

  int size() const;
  bool empty() const { return size() == 0; }
  bool is_null(int row, int column) const;
  std::int64_t integer(int row, int column) const;
  Time time(int row, int column) const { return Time(Millis(integer(row, column))); }
  std::string text(int row, int column) const;

  // These read the first column.
  template <class Text = std::string>
  std::optional<Text> first_text() const {
    return empty() ? std::nullopt : std::optional(Text{text(0, 0)});
  }

  template <class Text = std::string>
  std::vector<Text> texts() const {
    std::vector<Text> all;
    all.reserve(size());
    for (int row = 0; row < size(); ++row) all.emplace_back(text(row, 0));
    return all;
  }

 private:
  std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
};

}  // namespace parlour::postgres
