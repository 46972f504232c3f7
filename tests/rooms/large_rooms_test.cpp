#include "house.hpp"

namespace parlour {
namespace {

class LargeRooms : public House {
 protected:
  static CreateRoom with_facts(const std::string& last) {
    boost::json::array facts;
    for (int fact = 0; fact < 1000; ++fact) {
      facts.emplace_back(std::string(100, 'a') + std::to_string(fact));
    }
    facts.emplace_back(last);
    return {.game = "bingo", .options = boost::json::object{{"facts", facts}}};
  }

  Caller small = create({.game = "bingo", .name = "Ana Silva"});
};

TEST_F(LargeRooms, OthersPlayOnWhileOneIsMade) {
  process->set_reader_delay(1s);
  const Awaited<Created> large;
  rooms().create(with_facts("Last"), large.answer());
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_THAT(try_create({.game = "rose"}), Accepted());
  EXPECT_FALSE(large.has_come());
  wait(1s);
  EXPECT_EQ(see({large.result()->code, large.result()->token}, "/host/items/1000/text"), "Last");
}

TEST_F(LargeRooms, OthersPlayOnWhileOneIsLoaded) {
  const Caller host = create(with_facts("Last"));
  restart();
  process->set_reader_delay(1s);
  const Awaited<std::string> view;
  rooms().view(host, view.answer());
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_FALSE(view.has_come());
  wait(1s);
  EXPECT_EQ(parsed(*view.result()).at_pointer("/host/items/1000/text"), "Last");
}

TEST_F(LargeRooms, AFaultInOneIsStillNamed) {
  EXPECT_THAT(try_create(with_facts(std::string(201, 'b'))), Refused(Code::bad_options));

  const Caller host = create(with_facts("Last"));
  disk.rooms[host.code].records[{RecordKind::shared, 0}].pop_back();
  std::string warning;
  settings.warn = [&](const std::string& text) { warning = text; };
  restart();
  EXPECT_THAT(try_view(host), Refused(Code::unavailable));
  EXPECT_THAT(warning, HasSubstr("is not JSON"));
}

}  // namespace
}  // namespace parlour
