#include "base/json_read.hpp"

#include <boost/json/parse.hpp>
#include <cmath>

#include "base/text.hpp"

namespace parlour::json {

Result<Value> parse(std::string_view text) {
  boost::json::parse_options options;
  options.max_depth = 16;
  boost::json::error_code error;
  Value tree = boost::json::parse(text, error, {}, options);
  if (!error) return tree;
  if (error == boost::json::error::too_deep) {
    return refuse(Code::bad_request, "The JSON is nested more than 16 deep.");
  }
  if (!text::is_utf8(text)) return refuse(Code::bad_request, "The text is not valid UTF-8.");
  return refuse(Code::bad_request, "This is not valid JSON: " + error.message() + ".");
}

std::string_view text_field(const Value& object, std::string_view name) {
  const Value* field = object.is_object() ? object.get_object().if_contains(name) : nullptr;
  return field && field->is_string() ? std::string_view{field->get_string()} : std::string_view{};
}

Problem Reader::problem() const {
  if (path_.empty()) return refuse(code_, "The JSON " + complaint_ + ".");
  const std::string_view path = std::string_view{path_}.substr(path_[0] == '.' ? 1 : 0);
  return refuse(code_, "The field " + text::quote(path) + " " + complaint_ + ".");
}

bool Reader::read_plain(const Value& from, bool& into) {
  if (!from.is_bool()) return fail("must be true or false");
  into = from.get_bool();
  return true;
}

bool Reader::read_plain(const Value& from, double& into) {
  if (!from.is_number()) return fail("must be a number");
  into = from.to_number<double>();
  return true;
}

bool Reader::read_plain(const Value& from, std::int64_t& into) {
  if (from.is_int64()) {
    into = from.get_int64();
    return true;
  }
  double real = 0;
  if (!read_plain(from, real) || real != std::trunc(real)) return fail("must be a whole number");
  constexpr double largest = 9e18;
  into = static_cast<std::int64_t>(std::clamp(real, -largest, largest));
  return true;
}

bool Reader::read_plain(const Value& from, std::string& into) {
  if (!from.is_string()) return fail("must be text");
  into = from.get_string();
  return true;
}

bool Reader::fail(std::string complaint) {
  code_ = Code::bad_request;
  path_.clear();
  complaint_ = std::move(complaint);
  return false;
}

bool Reader::is_not_on_offer(std::string_view name) {
  fail("cannot be " + text::quote(name));
  code_ = Code::out_of_range;
  return false;
}

bool Reader::is_unknown_type(const Value& from) {
  if (!from.is_object()) return fail("must be an object");
  std::string type;
  if (!from.get_object().contains("type")) return fail("is missing") || within("type");
  if (read_plain(from.at("type"), type)) fail("names nothing known here: " + text::quote(type));
  return within("type");
}

bool Reader::within(std::string_view field) {
  path_.insert(0, "." + std::string{field});
  return false;
}

bool Reader::within(std::size_t index) {
  path_.insert(0, "[" + std::to_string(index) + "]");
  return false;
}

}  // namespace parlour::json
