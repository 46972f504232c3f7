#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/shapes.hpp"
#include "base/text_builder.hpp"
#include "base/time.hpp"

// Values go straight to text, with no tree in between: this is on the path of every move.
namespace parlour::json {

// Text that is JSON already.
struct Raw {
  std::string text = "null";
};

struct RawView {
  std::string_view text;
};

void append_string(TextBuilder& out, std::string_view text);
void append_integer(TextBuilder& out, std::int64_t number);
void append_real(TextBuilder& out, double number);

// Replaces a trailing comma, if there is one, with the closing bracket.
inline void close(TextBuilder& out, char bracket) {
  out.drop_last(',');
  out += bracket;
}

template <class T>
void append(TextBuilder& out, const T& value);

template <class T>
void append_field(TextBuilder& out, std::string_view name, const T& value) {
  if constexpr (shape::is_a<T, IfAny>) {
    if (!value) return;
  }
  out += '"';
  out += name;
  out += "\":";
  append(out, value);
  out += ',';
}

template <shape::Struct T>
void append_struct(TextBuilder& out, const T& value) {
  out += '{';
  if constexpr (shape::Tagged<T>) append_field(out, "type", T::type);
  shape::for_each_field<T>(
      [&](auto field) { append_field(out, field.name, value.*field.pointer); });
  close(out, '}');
}

template <class T>
void append(TextBuilder& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value ? out += "true" : out += "false";
  } else if constexpr (std::is_same_v<T, Raw> || std::is_same_v<T, RawView>) {
    out += value.text;
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    append_string(out, value);
  } else if constexpr (shape::NamedEnum<T>) {
    append_string(out, boost::describe::enum_to_string(value, ""));
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    append_integer(out, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    append_real(out, value);
  } else if constexpr (std::is_same_v<T, Millis>) {
    append_integer(out, value.count());
  } else if constexpr (std::is_same_v<T, Time>) {
    append(out, value.time_since_epoch());
  } else if constexpr (shape::Optional<T>) {
    value ? append(out, *value) : void(out += "null");
  } else if constexpr (shape::Variant<T>) {
    std::visit([&](const auto& held) { append(out, held); }, value);
  } else if constexpr (shape::Map<T>) {
    out += '{';
    for (const auto& [key, item] : value) {
      append_string(out, key);
      out += ':';
      append(out, item);
      out += ',';
    }
    close(out, '}');
  } else if constexpr (shape::List<T>) {
    out += '[';
    for (const auto& item : value) {
      append<typename T::value_type>(out, item);
      out += ',';
    }
    close(out, ']');
  } else {
    append_struct(out, value);
  }
}

template <class T>
std::string write(const T& value) {
  TextBuilder out;
  append(out, value);
  return std::move(out).finish();
}

// The text of an object, with one more field.
template <class T>
std::string with_field(std::string object, std::string_view name, const T& value) {
  TextBuilder end;
  if (object != "{}") end += ',';
  append_field(end, name, value);
  close(end, '}');
  object.pop_back();
  object += std::move(end).finish();
  return object;
}

}  // namespace parlour::json
