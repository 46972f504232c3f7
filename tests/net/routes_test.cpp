#include "net/routes.hpp"

#include <gtest/gtest.h>

#include <boost/json/parse.hpp>
#include <fstream>
#include <set>

namespace parlour::net {

// tests/program holds the answers to the same document.
TEST(Routes, AreThoseOfTheOpenApiDocument) {
  std::ifstream file{PARLOUR_TESTS "/../docs/openapi.json"};
  const json::Value document = boost::json::parse(std::string{std::istreambuf_iterator{file}, {}});
  std::set<std::string> documented;
  for (const auto& path : document.at("paths").as_object()) {
    for (const auto& operation : path.value().as_object()) {
      if (operation.key() == "parameters") continue;
      documented.insert(std::string{operation.key()} + " " + std::string{path.key()});
    }
  }
  std::set<std::string> served;
  for (const Route& route : api_routes()) {
    served.insert(ascii_lower(route.method) + " " + std::string{route.pattern});
  }
  EXPECT_EQ(served, documented);
}

}  // namespace parlour::net
