#pragma once

#include <utility>

#include "base/json_write.hpp"
#include "base/series.hpp"

namespace parlour::json {

template <class T>
void stream_value(const Write& out, const T& value) {
  out(write(value));
}

template <class T>
void stream_value(const Write& out, const Series<T>& items) {
  std::string_view comma;
  out("[");
  items.for_each([&](const T& item) {
    out(std::exchange(comma, ","));
    out(write(item));
  });
  out("]");
}

// Writes one object with the fields of all the parts. A field that is a Series is never held whole.
template <shape::Struct... Parts>
void stream(const Write& out, const Parts&... parts) {
  std::string_view comma;
  const auto stream_fields = [&]<class Part>(const Part& part) {
    shape::for_each_field<Part>([&](auto field) {
      out(std::exchange(comma, ","));
      out(write(field.name) + ':');
      stream_value(out, part.*field.pointer);
    });
  };
  out("{");
  (stream_fields(parts), ...);
  out("}");
}

}  // namespace parlour::json
