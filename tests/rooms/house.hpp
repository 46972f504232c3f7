#pragma once

#include <boost/json/serialize.hpp>

#include "games/anagrams/game.hpp"
#include "games/bingo/game.hpp"
#include "games/math/game.hpp"
#include "games/mind/game.hpp"
#include "games/rose/game.hpp"
#include "groups/game.hpp"
#include "support/test_table.hpp"
#include "world/disk.hpp"
#include "world/process.hpp"

namespace parlour {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline json::Value parsed(std::string_view text) { return *json::parse(text); }

// An answer that may not have come yet.
template <class T>
struct Awaited {
  std::shared_ptr<std::optional<Result<T>>> slot = std::make_shared<std::optional<Result<T>>>();

  Callback<T> answer() const {
    return [slot = slot](Result<T> result) {
      EXPECT_FALSE(slot->has_value()) << "answered twice";
      *slot = std::move(result);
    };
  }
  bool has_come() const { return slot->has_value(); }
  const Result<T>& result() const { return slot->value(); }
};

struct FakeSocket final : SocketSink {
  void send(std::string_view message) override { received.push_back(parsed(message)); }
  void probe() override { ++probes; }
  void close(const Problem& why) override { closed_by = why.code; }

  std::vector<json::Value> take() { return std::exchange(received, {}); }

  std::vector<json::Value> received;
  int probes = 0;
  std::string closed_by;
  std::unique_ptr<Subscription> subscription;
};

// The room layer with real games, for tests that tell a story.
class House : public testing::Test {
 protected:
  House() { restart(); }

  std::unique_ptr<Process> start_process() {
    const Games games{&rose::game(),  &mind::game(),     &math::game(),
                      &bingo::game(), &anagrams::game(), &groups::game()};
    return std::make_unique<Process>(timeline, games, disk, settings, ++starts_);
  }

  void restart() {
    disk.watchers.clear();
    process = start_process();
  }

  Rooms& rooms() { return process->rooms(); }
  void wait(Millis span = 10ms) { timeline.run_for(span); }

  void fail_commits(Disk::Failure failure) {
    disk.next_failure = [failure] { return failure; };
  }

  template <class T, class Ask>
  Result<T> await(Ask ask) {
    const Awaited<T> awaited;
    ask(awaited.answer());
    for (int waited = 0; waited < 2000 && !awaited.has_come(); ++waited) wait(1ms);
    return awaited.result();
  }

  Result<Created> try_create(const CreateRoom& request) {
    return await<Created>([&](const auto& answer) { rooms().create(request, answer); });
  }

  Caller create(const CreateRoom& request) {
    const Created created = *try_create(request);
    return {created.code, created.token, "http://school"};
  }

  Result<Joined> try_join(const std::string& code, const JoinRoom& request) {
    return await<Joined>([&](const auto& answer) { rooms().join(code, request, answer); });
  }

  Caller join(const Caller& host, const std::string& name) {
    return {host.code, try_join(host.code, {name})->token, host.address};
  }

  Awaited<Reply> start_sending(const Caller& caller, std::string_view command) {
    Awaited<Reply> reply;
    rooms().command(caller, parsed(command), reply.answer());
    return reply;
  }

  // "done", "repeat", or the code of a refusal or an error.
  std::string send(const Caller& caller, std::string_view command) {
    const Result<Reply> reply =
        await<Reply>([&](const auto& answer) { rooms().command(caller, parsed(command), answer); });
    if (!reply) return reply.problem().code;
    return reply->error ? reply->error->code : boost::describe::enum_to_string(reply->result, "");
  }

  Result<std::string> try_view(const Caller& caller) {
    return await<std::string>([&](const auto& answer) { rooms().view(caller, answer); });
  }

  // The part of the caller's view at a JSON pointer.
  json::Value see(const Caller& caller, std::string_view pointer) {
    return parsed(*try_view(caller)).at_pointer(pointer);
  }

  std::shared_ptr<FakeSocket> start_connecting(const Caller& caller) {
    auto socket = std::make_shared<FakeSocket>();
    socket->subscription = rooms().connect(caller, socket);
    return socket;
  }

  std::shared_ptr<FakeSocket> connect(const Caller& caller) {
    auto socket = start_connecting(caller);
    wait();
    return socket;
  }

  Timeline timeline;
  Disk disk;
  RoomsSettings settings;
  std::unique_ptr<Process> process;

 private:
  std::uint64_t starts_ = 0;
};

inline constexpr std::string_view mark_first = R"({"type": "mark", "cell": 0, "on": true})";
inline constexpr std::string_view first_is_marked = "/seat/cells/0/marked";

}  // namespace parlour
