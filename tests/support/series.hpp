#pragma once

#include "base/json_stream.hpp"
#include "base/sheet.hpp"

// Between whole lists and texts, and those that come piece by piece.
namespace parlour {

template <class T>
Series<T> series_of(std::vector<T> items) {
  return {[items = std::move(items)](const auto& take) {
    for (const T& item : items) take(item);
  }};
}

template <class T>
std::vector<T> all_in(const Series<T>& series) {
  std::vector<T> items;
  series.for_each([&](const T& item) { items.push_back(item); });
  return items;
}

inline Write appending_to(std::string& text) {
  return [&text](std::string_view piece) { text += piece; };
}

inline std::string to_csv(const Sheet& sheet) {
  std::string text;
  write_csv(appending_to(text), sheet);
  return text;
}

std::string to_json(const auto&... parts) {
  std::string text;
  json::stream(appending_to(text), parts...);
  return text;
}

}  // namespace parlour
