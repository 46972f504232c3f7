#include "school.hpp"

namespace parlour::groups {
namespace {

std::vector<std::string> numbered(const std::string& start, int count) {
  std::vector<std::string> texts;
  for (int number = 1; number <= count; ++number) texts.push_back(start + std::to_string(number));
  return texts;
}

class Limits : public School {
 protected:
  Result<Enrolled> add(const std::vector<std::string>& names) {
    return ask<Enrolled>(add_members, host, NewMembers{names});
  }

  Result<SavedList> save(const std::string& id, const std::vector<ListLine>& items = {"otter"}) {
    return ask<SavedList>(put_list, host, id, NewList{"Words", items});
  }

  Result<Assigned> try_set(const std::function<void(NewAssignment&)>& change) {
    NewAssignment homework = rose_homework();
    change(homework);
    return ask<Assigned>(assign, host, homework);
  }

  void remove_all(const Enrolled& enrolled) {
    for (const NamedSeat& each : enrolled.members) {
      start_sending(host, R"({"type": "remove", "seat": )" + json::write(each.seat) + "}");
    }
  }
};

TEST_F(Limits, AGroupHoldsAThousandMembers) {
  const auto with_register = [&](int count) {
    return try_group(R"({"title": "All", "members": )" + json::write(numbered("Pupil ", count)) +
                     "}");
  };
  EXPECT_THAT(with_register(1001), Refused(Code::bad_options));
  EXPECT_THAT(with_register(1000), Accepted());
  EXPECT_THAT(add(numbered("Pupil ", 999)), Refused(Code::room_full));
  EXPECT_THAT(add(numbered("Pupil ", 998)), Accepted());
  EXPECT_THAT(add({"Cy"}), Refused(Code::room_full));
}

TEST_F(Limits, NamesAreAddedAllOrNone) {
  EXPECT_THAT(add({"Cy", "ANA"}), Refused(Code::name_taken));
  EXPECT_THAT(add({"Cy", "cy"}), RefusedBecause(Reason::repeated_name));
  EXPECT_THAT(add({"Cy", " "}), Refused(Code::bad_name));

  // A room has at most 2,000 seats, counting those that were removed.
  settings.rate_limits = false;
  restart();
  remove_all(*add(numbered("First year ", 998)));
  remove_all(*add(numbered("Second year ", 998)));
  EXPECT_THAT(add({"Cy", "Di", "Ed"}), Refused(Code::room_full));
  EXPECT_EQ(see(host, "/room/players"), 2);
}

TEST_F(Limits, AGroupHoldsTwoHundredLists) {
  for (const std::string& id : numbered("list-", 200)) ASSERT_THAT(save(id), Accepted());
  EXPECT_THAT(save("another"), RefusedBecause(Reason::too_many_lists));
  EXPECT_THAT(save("list-1", {"heron"}), Accepted());
  EXPECT_THAT(ask<std::monostate>(delete_list, host, "list-2"), Accepted());
  EXPECT_THAT(save("another"), Accepted());
}

TEST_F(Limits, AGroupHoldsAThousandAssignments) {
  for (int count = 1; count < 1000; ++count) start_asking<Assigned>(assign, host, rose_homework());
  const int last = set(rose_homework());
  EXPECT_THAT(ask<Assigned>(assign, host, rose_homework()),
              RefusedBecause(Reason::too_many_assignments));
  EXPECT_THAT(ask<std::monostate>(withdraw, host, last), Accepted());
  EXPECT_GT(set(rose_homework()), last);
}

TEST_F(Limits, AFullStoreTakesNothingNewAndLetsTheHostMakeSpace) {
  ASSERT_THAT(save("words"), Accepted());
  // Rooms that exist have a gibibyte more than the limit.
  disk.bytes = settings.max_data_bytes + (1 << 30);
  wait(6s);
  const auto full = Refused(Code::server_full);
  EXPECT_THAT(save("more"), full);
  EXPECT_THAT(ask<Assigned>(assign, host, rose_homework()), full);
  EXPECT_THAT(ask<ActivityRooms>(start_activity, host, NewActivity{.game = "rose"}), full);
  EXPECT_THAT(ask<std::monostate>(delete_list, host, "words"), Accepted());
  EXPECT_THAT(ask<std::monostate>(erase_member, host, ana), Accepted());
}

TEST_F(Limits, BadOptionsMakeNoGroup) {
  for (const std::string_view options : {
           R"({})",
           R"({"title": " "})",
           R"({"title": "A", "members": ["Zoë", "ZOË"]})",
           R"({"title": "A", "members": [""]})",
           R"({"title": "A", "members": "Ana"})",
           R"({"title": "A", "kind": "club"})",
           R"({"title": "A", "time_zone": "Middle/Earth"})",
       }) {
    EXPECT_THAT(try_group(options), Refused(Code::bad_options)) << options;
  }
  const json::Value titled = parsed(R"({"title": "A"})");
  for (const CreateRoom& request : {CreateRoom{.game = "group", .options = titled, .name = "Ms Li"},
                                    CreateRoom{.game = "group", .options = titled, .solo = true}}) {
    EXPECT_THAT(ask<Created>(groups::create, request), Refused(Code::bad_options));
  }
  EXPECT_EQ(disk.rooms.size(), 1);
}

TEST_F(Limits, AListIsTidiedAndABadOneLeavesItAsItWas) {
  const ListItem owned{"otter", {}, std::string{"Ana"}};
  ASSERT_THAT(save("words", {" otter ", "", "OTTER", owned}), Accepted());
  EXPECT_THAT(save("words", {" "}), Refused(Code::bad_list));
  EXPECT_THAT(save("words", {std::string(201, 'a')}), Refused(Code::bad_list));
  EXPECT_THAT(save("words", std::vector<ListLine>(5001, "otter")), Refused(Code::bad_list));
  EXPECT_THAT(save("a b"), Refused(Code::bad_request));
  EXPECT_THAT(save(std::string(65, 'a')), Refused(Code::bad_request));
  restart();
  EXPECT_EQ(json::write(ask<SavedList>(get_list, host, "words")->items),
            R"(["otter",{"text":"otter","owner":"Ana"}])");
}

TEST_F(Limits, ABadActivityMakesNoRoom) {
  ASSERT_THAT(save("words"), Accepted());
  const auto attempt = [&](const NewActivity& activity) {
    return ask<ActivityRooms>(start_activity, host, activity);
  };
  EXPECT_THAT(attempt({.game = "group"}), Refused(Code::bad_request));
  EXPECT_THAT(attempt({.game = "rose", .key = ""}), Refused(Code::bad_request));
  EXPECT_THAT(attempt({.game = "rose", .list = "gone"}), RefusedBecause(Reason::no_such_list));
  EXPECT_THAT(attempt({.game = "math", .list = "words"}), RefusedBecause(Reason::takes_no_list));
  EXPECT_THAT(attempt({.game = "bingo", .list = "words"}), Refused(Code::bad_options));
  EXPECT_THAT(attempt({.game = "rose", .options = 3, .list = "words"}), Refused(Code::bad_options));
  EXPECT_EQ(disk.rooms.size(), 1);
}

TEST_F(Limits, ATitleHoldsAHundredCharacters) {
  const auto retitle = [&](int length) {
    std::string title;
    for (int count = 0; count < length; ++count) title += "é";
    return send(host, R"({"type": "retitle", "title": ")" + title + "\"}");
  };
  EXPECT_EQ(retitle(100), "done");
  EXPECT_EQ(retitle(101), "bad_title");
}

TEST_F(Limits, HomeworkHoldsNinetyOfTheLongestFactsAndNoMoreThanACommandCould) {
  const auto try_facts = [&](std::size_t count) {
    const json::Value fact{{"a", 100}, {"operation", "multiply"}, {"b", 100}};
    const json::Value start{{"facts", boost::json::array(count, fact)}, {"seconds", 120}};
    return ask<Assigned>(
        assign, host, NewAssignment{.title = "Sums", .game = "math", .start = start, .times = 1});
  };
  EXPECT_THAT(try_facts(90), Accepted());
  EXPECT_THAT(try_facts(100), Refused(Code::bad_options));
}

TEST_F(Limits, HomeworkThatNoMemberCouldDoIsNotSet) {
  const auto refused = Refused(Code::bad_options);
  EXPECT_THAT(try_set([](auto& work) { work.title = ""; }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.times = 0; }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.times = 101; }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.due = Time::max(); }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.seats.emplace(); }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.seats = {ana, SeatId{3}}; }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.options.reset(); }), refused);
  EXPECT_THAT(try_set([](auto& work) { work.game = "math"; }), refused);
  for (const std::string game : {"mind", "bingo"}) {
    EXPECT_THAT(try_set([&](auto& work) { work.game = game; }),
                RefusedBecause(Reason::not_for_homework));
  }
  for (const std::string_view start : {"3", R"({"operation": "add", "max": 0})"}) {
    const NewAssignment sums{.title = "Sums", .game = "math", .start = parsed(start), .times = 1};
    EXPECT_THAT(ask<Assigned>(assign, host, sums), refused) << start;
  }
  EXPECT_EQ(see(host, "/host/assignments"), parsed("[]"));
}

}  // namespace
}  // namespace parlour::groups
