#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rooms/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/store.hpp"
#include "rules/match.hpp"

namespace parlour {

class Lodge;

struct RoomsSettings {
  int keep_days = 365;
  std::int64_t max_data_bytes = std::int64_t{2000} << 20;
  bool rate_limits = true;
  // Takes a line for the server's log. It never holds a token or a name.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

struct Caller {
  // As typed.
  std::string code;
  std::string token;
  // The server's address as this caller should share it, with no slash at the end.
  std::string address;
};

enum class ExportFormat { json, csv };

struct Picture {
  std::string_view media_type;
  std::string bytes;
};

struct RoomsCounts {
  std::size_t rooms_loaded = 0;
  std::uint64_t moves = 0;
  std::uint64_t commits = 0;
  std::uint64_t failed_commits = 0;
};

// A socket's or a waiting request's hold on a room. Its seat is online until this is destroyed,
// which must not happen inside an Answer or a call to an Outbox.
class Visit {
 public:
  virtual ~Visit() = default;

  // A socket's command. It may follow `connect` at once. The reply goes to the outbox.
  virtual void command(json::Value command) = 0;
  virtual void measured(Millis round_trip) = 0;
  // Whether to ping every 2 s.
  virtual bool wants_round_trips() const = 0;
};

// Every room, as the network sees them. One thread makes all calls. No answer is given before
// all that it rests on is in the store.
class Rooms {
 public:
  Rooms(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
        const Random& random = {});
  ~Rooms();

  void create(CreateRoom request, const Answer<Created>& answer);
  void look_up(const std::string& code, Answer<RoomFacts> answer);
  void check_name(const std::string& code, std::string name, Answer<NameCheck> answer);
  void join(const std::string& code, JoinRoom request, Answer<Joined> answer);

  // A refusal by the rules is a Reply. Anything else that fails is a Problem.
  void command(const Caller& caller, json::Value command, Answer<Reply> answer);

  // These answer with JSON text, or CSV.
  void view(const Caller& caller, Answer<std::string> answer);
  void query(const Caller& caller, json::Value query, Answer<std::string> answer);
  void export_results(const Caller& caller, ExportFormat format, Answer<std::string> answer);

  // Destroying the visit gives up waiting, and then the answer may never come.
  std::unique_ptr<Visit> view_after(const Caller& caller, Version after,
                                    Answer<std::string> answer);
  // The outbox gets the whole view and then its changes, or is closed.
  std::unique_ptr<Visit> connect(const Caller& caller, std::weak_ptr<Outbox> outbox);

  void erase(const Caller& caller, Answer<std::monostate> answer);

  void picture(const std::string& code, Answer<Picture> answer);
  // Without bytes, the picture is taken away.
  void set_picture(const Caller& caller, std::optional<std::string> bytes,
                   Answer<std::monostate> answer);

  void check_health(Answer<std::monostate> answer);
  RoomsCounts counts() const;

  // Answers what is in flight, refuses the rest with `unavailable`, closes every outbox, and
  // then calls `done`.
  void stop(Task done);

 private:
  std::unique_ptr<Lodge> lodge_;
  std::map<std::string, std::vector<Answer<Picture>>> awaiting_pictures_;
};

}  // namespace parlour
