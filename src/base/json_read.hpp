#pragma once

#include <algorithm>
#include <boost/describe/enum_from_string.hpp>
#include <boost/json/value.hpp>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/named.hpp"
#include "base/result.hpp"
#include "base/shapes.hpp"
#include "base/time.hpp"

namespace parlour::json {

using Value = boost::json::value;

// Refuses bad JSON, bad UTF-8 and nesting deeper than 16 with bad_request.
Result<Value> parse(std::string_view text);

// The text of an object's field, or nothing if there is no such text.
std::string_view text_field(const Value& object, std::string_view name);

// Fills typed values from a tree, and says which field is wrong when one is.
class Reader {
 public:
  // What to do about a field that is not there and not optional.
  enum class Missing { refuse, keep_default };

  explicit Reader(Missing missing) : missing_(missing) {}

  template <class T>
  bool read(const Value& from, T& into) {
    if constexpr (std::is_same_v<T, Value>) {
      into = from;
      return true;
    } else if constexpr (shape::NamedEnum<T>) {
      std::string name;
      return read(from, name) && (find_enumerator(name, into) || is_not_on_offer(name));
    } else if constexpr (std::is_enum_v<T>) {
      return read_as<std::underlying_type_t<T>>(from, into);
    } else if constexpr (std::is_same_v<T, Millis>) {
      return read_as<std::int64_t>(from, into);
    } else if constexpr (std::is_same_v<T, Time>) {
      return read_as<Millis>(from, into);
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
      return read_clamped(from, into);
    } else if constexpr (shape::Optional<T>) {
      into.reset();
      return from.is_null() || read_as<typename T::value_type>(from, into);
    } else if constexpr (shape::is_a<T, Named>) {
      return read_as<std::string>(from, into);
    } else if constexpr (shape::Variant<T>) {
      return read_variant(from, into);
    } else if constexpr (shape::Map<T>) {
      return read_map(from, into);
    } else if constexpr (shape::List<T>) {
      return read_list(from, into);
    } else if constexpr (shape::Struct<T>) {
      return read_struct(from, into);
    } else {
      return read_plain(from, into);
    }
  }

  Problem problem() const;

 private:
  bool read_plain(const Value& from, bool& into);
  bool read_plain(const Value& from, double& into);
  bool read_plain(const Value& from, std::int64_t& into);
  bool read_plain(const Value& from, std::string& into);

  // Each of these notes a fault, or where it lies, and returns false.
  bool fail(std::string complaint);
  bool is_not_on_offer(std::string_view name);
  bool is_unknown_type(const Value& from);
  bool within(std::string_view field);
  bool within(std::size_t index);

  template <class Inner, class T>
  bool read_as(const Value& from, T& into) {
    Inner inner{};
    if (!read(from, inner)) return false;
    into = T{std::move(inner)};
    return true;
  }

  // A number too large for its field is still a number: the rules will find it out of range.
  template <class T>
  bool read_clamped(const Value& from, T& into) {
    using Limits = std::numeric_limits<T>;
    std::int64_t wide = 0;
    if (!read_plain(from, wide)) return false;
    into = std::in_range<T>(wide) ? static_cast<T>(wide) : wide < 0 ? Limits::min() : Limits::max();
    return true;
  }

  template <class T>
  static bool find_enumerator(const std::string& name, T& into) {
    return name.find('\0') == std::string::npos &&
           boost::describe::enum_from_string(name.c_str(), into);
  }

  template <class T>
  bool read_list(const Value& from, T& into) {
    if (!from.is_array()) return fail("must be a list");
    into.clear();
    for (const Value& source : from.get_array()) {
      typename T::value_type item{};
      if (!read(source, item)) return within(into.size());
      into.insert(into.end(), std::move(item));
    }
    return true;
  }

  template <class T>
  bool read_map(const Value& from, T& into) {
    if (!from.is_object()) return fail("must be an object");
    into.clear();
    for (const auto& entry : from.get_object()) {
      if (!read(entry.value(), into[std::string{entry.key()}])) return within(entry.key());
    }
    return true;
  }

  template <class T>
  bool read_field(const Value& object, std::string_view name, T& into) {
    if (const Value* source = object.get_object().if_contains(name)) {
      return read(*source, into) || within(name);
    }
    return shape::Optional<T> || missing_ == Missing::keep_default || fail("is missing") ||
           within(name);
  }

  template <class T>
  bool read_struct(const Value& from, T& into) {
    if (!from.is_object()) return fail("must be an object");
    bool good = true;
    shape::for_each_field<T>(
        [&](auto field) { good = good && read_field(from, field.name, into.*field.pointer); });
    return good;
  }

  // Tagged alternatives are told apart by "type"; of the others, the first that reads wins.
  template <class T>
  bool read_variant(const Value& from, T& into) {
    const std::string_view type = text_field(from, "type");
    bool tried = false;
    bool good = false;
    shape::for_each_alternative<T>([&]<class Held>(std::type_identity<Held>) {
      if constexpr (shape::Tagged<Held>) {
        if (type != Held::type) return;
      }
      if (good) return;
      tried = true;
      good = read_as<Held>(from, into);
    });
    return tried ? good : is_unknown_type(from);
  }

  Missing missing_;
  Code code_ = Code::bad_request;
  std::string path_;
  std::string complaint_;
};

// A message from outside. A missing or mistyped field is bad_request; a word that is not one of
// its enum's is out_of_range.
template <class T>
Result<T> read(const Value& from) {
  Reader reader{Reader::Missing::refuse};
  T value{};
  if (!reader.read(from, value)) return reader.problem();
  return value;
}

// A record that we wrote. A field added since then keeps its default; any other fault throws.
template <class T>
T restore(std::string_view text) {
  const Result<Value> tree = parse(text);
  if (!tree) throw std::runtime_error("a stored record is not JSON");
  Reader reader{Reader::Missing::keep_default};
  T value{};
  if (!reader.read(*tree, value)) throw std::runtime_error("a stored record has the wrong shape");
  return value;
}

}  // namespace parlour::json
