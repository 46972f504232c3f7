#include "base/json_patch.hpp"

#include <gtest/gtest.h>

#include <array>
#include <boost/json/serialize.hpp>

#include "base/random.hpp"
#include "support/held_view.hpp"

namespace parlour::json {
namespace {

std::string diff(std::string_view before, std::string_view after) {
  std::string ops;
  append_diff(ops, "", before, after);
  return '[' + ops.substr(0, ops.size() - 1) + ']';
}

TEST(JsonPatch, NamesOnlyWhatChanged) {
  EXPECT_EQ(diff(R"({"a":[1,2],"b":"x"})", R"({"a":[1,2],"b":"x"})"), "[]");
  EXPECT_EQ(diff(R"({"a":[{"on":false,"n":1},{"on":false,"n":2}],"b":1})",
                 R"({"a":[{"on":false,"n":1},{"on":true,"n":2}],"b":1})"),
            R"([{"op":"replace","path":"/a/1/on","value":true}])");
  EXPECT_EQ(diff(R"({"a":1})", R"({"a":12})"), R"([{"op":"replace","path":"/a","value":12}])");
}

TEST(JsonPatch, AListMayGainOrLoseAValueAnywhere) {
  EXPECT_EQ(diff(R"({"a":[5,17,40]})", R"({"a":[17,40]})"), R"([{"op":"remove","path":"/a/0"}])");
  EXPECT_EQ(diff(R"({"a":[5,40,41]})", R"({"a":[5,17,40,41]})"),
            R"([{"op":"add","path":"/a/1","value":17}])");
  EXPECT_EQ(diff(R"({"a":[5]})", R"({"a":[5,5]})"), R"([{"op":"add","path":"/a/1","value":5}])");
}

TEST(JsonPatch, AValueIsReplacedWholeIfThatIsShorter) {
  EXPECT_EQ(diff(R"({"a":[1,2,3]})", R"({"a":[4,5,6]})"),
            R"([{"op":"replace","path":"/a","value":[4,5,6]}])");
}

TEST(JsonPatch, KeysAreEscaped) {
  EXPECT_EQ(diff(R"({"x":0})", R"({"a/b~\"":1,"x":0})"),
            R"([{"op":"add","path":"/a~1b~0\"","value":1}])");
}

// The texts hold all that could be taken for structure. A long one makes small steps worth while.
std::string any_text(Random& random) {
  constexpr std::array texts{"",  "a",  "ab", "\\", "\"", "\\\"", ",",
                             ":", "]}", "[{", "~1", "/",  "é"};
  return random.one_in(4) ? std::string(200, 'x') : random.pick(texts);
}

Value any_value(Random& random, int depth) {
  const std::size_t kind = random.below(depth == 0 ? 4 : 8);
  if (kind == 0) return nullptr;
  if (kind == 1) return random.between(0, 12);
  if (kind < 4) return Value(any_text(random));
  boost::json::array list;
  boost::json::object object;
  for (std::size_t left = random.below(6); left > 0; --left) {
    list.push_back(any_value(random, depth - 1));
    object[any_text(random)] = list.back();
  }
  return kind < 6 ? Value(list) : Value(object);
}

void disturb(Value& value, Random& random) {
  if (random.one_in(25)) value = any_value(random, 2);
  if (boost::json::array* list = value.if_array()) {
    const auto any_place = [&](int last) { return list->begin() + random.between(0, last); };
    for (Value& each : *list) disturb(each, random);
    while (random.one_in(4)) {
      list->insert(any_place(static_cast<int>(list->size())), any_value(random, 1));
    }
    while (!list->empty() && random.one_in(4)) {
      list->erase(any_place(static_cast<int>(list->size()) - 1));
    }
  } else if (boost::json::object* object = value.if_object()) {
    for (auto& member : *object) disturb(member.value(), random);
    if (random.one_in(4)) (*object)[any_text(random)] = any_value(random, 1);
    // This also moves the last key into the gap.
    if (random.one_in(2)) object->erase(any_text(random));
  }
}

TEST(JsonPatch, TurnsAnyObjectIntoAnyOther) {
  Random random{1};
  for (int trial = 0; trial < 1500; ++trial) {
    Value held = boost::json::object{{"a", any_value(random, 3)}, {"b", any_value(random, 3)}};
    Value wanted = held;
    for (auto& member : wanted.get_object()) disturb(member.value(), random);
    const std::string before = serialize(held);
    const std::string ops = diff(before, serialize(wanted));
    apply_patch(held, *parse(ops));
    ASSERT_EQ(held, wanted) << before << '\n' << ops;
  }
}

}  // namespace
}  // namespace parlour::json
