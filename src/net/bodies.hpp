#pragma once

#include "net/service.hpp"

// Reading a request's body, and turning an answer into a response.
namespace parlour::net {

template <class T>
Result<T> read_body(const Call& call) {
  const Result<json::Value> tree = json::parse(call.request.body);
  if (!tree) return tree.problem();
  Result<T> value = json::read<T>(*tree);
  // Only a command is ever `out_of_range`.
  return value ? std::move(value) : value.problem().as(Code::bad_request);
}

// Turns what a room answers into a response, and passes a problem on.
template <class T, class Render>
Callback<T> rendering(const Callback<Response>& answer, const Render& render) {
  return [answer, render](Result<T> result) {
    if (!result) return answer(result.problem());
    answer(render(std::move(*result)));
  };
}

template <class T>
Callback<T> as_json(const Callback<Response>& answer, int status = 200) {
  return rendering<T>(answer, [status](const T& value) { return json_response(value, status); });
}

inline Callback<std::string> as_json_text(const Callback<Response>& answer) {
  return rendering<std::string>(
      answer, [](std::string text) { return Response{200, media::json, std::move(text)}; });
}

inline Callback<std::monostate> as_no_content(const Callback<Response>& answer) {
  return rendering<std::monostate>(answer, [](std::monostate) { return Response{204}; });
}

}  // namespace parlour::net
