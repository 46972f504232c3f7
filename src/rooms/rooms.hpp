#pragma once

#include <memory>
#include <string>

#include "rooms/export.hpp"
#include "rooms/requests/subscription.hpp"
#include "rooms/settings.hpp"
#include "rooms/store.hpp"
#include "rules/match.hpp"

namespace parlour {

// Every room, as the network sees them. One thread makes all calls. No answer is given before
// all that it rests on is in the store.
class Rooms {
 public:
  Rooms(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
        const Random& random = {});
  ~Rooms();

  // Codes are as typed.
  void create(CreateRoom request, const Callback<Created>& answer);
  void look_up(const std::string& code, Callback<RoomFacts> answer);
  void check_name(const std::string& code, std::string name, Callback<NameCheck> answer);
  void join(const std::string& code, JoinRoom request, Callback<Joined> answer);

  // A refusal by the rules is a Reply. Anything else that fails is a Problem.
  void command(const Caller& caller, json::Value command, Callback<Reply> answer);

  // These three answer with JSON text.
  void view(const Caller& caller, Callback<std::string> answer);
  void query(const Caller& caller, json::Value query, Callback<std::string> answer);
  // The whole text at once, for where there is no file to write it to.
  void export_object(const Caller& caller, Callback<std::string> answer);

  void open_export(const Caller& caller, Callback<Export> answer);

  // Destroying the subscription gives up waiting, and then the answer may never come.
  // A caller that `follows` will poll again as soon as it is answered.
  std::unique_ptr<Subscription> view_after(const Caller& caller, Version after,
                                           Callback<std::string> answer, bool follows = false);
  // The sink gets the whole view and then its changes, or is closed.
  std::unique_ptr<Subscription> connect(const Caller& caller, std::weak_ptr<SocketSink> sink,
                                        bool takes_patches = false);

  void erase(const Caller& caller, Callback<std::monostate> answer);

  void picture(const std::string& code, Callback<Picture> answer);
  // Without bytes, the picture is taken away.
  void set_picture(const Caller& caller, std::optional<std::string> bytes,
                   Callback<std::monostate> answer);

  void check_health(Callback<std::monostate> answer);
  RoomsCounts counts() const;

  // Answers what is in flight, refuses the rest with `unavailable`, closes every socket, and
  // then calls `done`.
  void stop(Task done);

  // For what is built on the layer.
  RoomCache& cache() { return cache_; }

 private:
  // Hides the layer's own headers from those who use it.
  struct Parts;

  std::unique_ptr<Parts> parts_;
  RoomCache& cache_;
};

}  // namespace parlour
