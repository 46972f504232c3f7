#pragma once

#include "base/typescript.hpp"
#include "rules/check_hooks.hpp"
#include "rules/match_of.hpp"

namespace parlour {

template <class G>
State<G> restore_state(const SavedMatch& saved) {
  State<G> state{json::restore<typename G::Shared>(saved.shared), {}};
  for (const std::string& seat : saved.seats) {
    state.seats.push_back(json::restore<typename G::Seat>(seat));
  }
  return state;
}

// Offers the rules G to the room layer. Each game makes one, in its game.cpp.
template <class G>
class GameOf final : public Game {
 public:
  explicit GameOf(const typename G::Content& content = no_content) : content_(content) {
    // Naming it is enough to have the compiler check it.
    static_cast<void>(&check_hooks<G>);
  }

  const Traits& traits() const override { return G::traits; }
  const Hooks& hooks() const override { return G::hooks; }

  Result<json::Value> with_list(const json::Value& chosen,
                                const std::vector<ListItem>& list) const override {
    if constexpr (G::hooks.take_list) {
      auto options = json::read<typename G::Options>(chosen);
      if (!options) return refuse(Code::bad_options, options.problem().message);
      if (const Verdict taken = take_list(*options, list); !taken) return taken.problem();
      return json::parse(json::write(*options));
    }
    return chosen;
  }

  Result<std::unique_ptr<Match>> start(const Moment& moment, RoomKind kind,
                                       const json::Value& chosen) const override {
    const auto options = json::read<typename G::Options>(chosen);
    if (!options) return refuse(Code::bad_options, options.problem().message);
    auto shared = open(Opening<G>{*options, content_, kind, moment.date, moment.random});
    if (!shared) return shared.problem();
    return match({std::move(*shared), {}}, {});
  }

  std::unique_ptr<Match> resume(SavedMatch saved) const override {
    return match(restore_state<G>(saved), std::move(saved.roster));
  }

  Log log_without(SeatId seat, Log log) const override {
    if constexpr (G::hooks.forget_in_log) {
      for (std::string& text : log) {
        auto entry = json::restore<typename G::Entry>(text);
        forget_in_log(entry, seat);
        text = json::write(entry);
      }
    }
    return log;
  }

  std::string typescript() const override {
    TypeScript types;
    types.declare_alias("Command", types.spell_input<typename G::Command>());
    types.declare_interface(
        "Messages",
        {"options: " + types.spell_input<typename G::Options>(), "command: Command",
         "refusal: " + types.spell<typename G::Refusal>(), "reason: " + spell_reason(types),
         "shared: " + types.spell<decltype(shared_view(std::declval<Table<G>>()))>(),
         "seat: " + types.spell<decltype(seat_view(std::declval<Table<G>>(), SeatId{}))>(),
         "host: " + spell_host(types), "door: " + spell_door(types), "query: " + spell_query(types),
         "answer: " + spell_answers(types)});
    return types.file();
  }

 private:
  std::unique_ptr<Match> match(State<G> state, Roster roster) const {
    return std::make_unique<MatchOf<G>>(Referee<G>{std::move(state), std::move(roster), content_});
  }

  static std::string spell_reason(TypeScript& types) {
    if constexpr (std::is_enum_v<typename G::Reason>) return types.spell<typename G::Reason>();
    return "never";
  }

  static std::string spell_host(TypeScript& types) {
    if constexpr (G::hooks.host_view) {
      return types.spell<decltype(host_view(std::declval<Table<G>>()))>();
    }
    return "object";
  }

  static std::string spell_door(TypeScript& types) {
    if constexpr (G::hooks.door_view) {
      return types.spell<decltype(door_view(std::declval<Table<G>>()))>();
    }
    return "null";
  }

  static std::string spell_query(TypeScript& types) {
    if constexpr (G::hooks.answer) return types.spell_input<typename G::Query>();
    return "never";
  }

  // The answer to each query, by the query's type.
  static std::string spell_answers(TypeScript& types) {
    std::vector<std::string> answers;
    if constexpr (G::hooks.answer) {
      shape::for_each_alternative<typename G::Query>([&]<class Query>(std::type_identity<Query>) {
        using Answer = decltype(*answer(std::declval<Review<G>>(), Query{}));
        answers.push_back(std::string{Query::type} + ": " + types.spell<Answer>());
      });
    }
    types.declare_interface("Answers", answers);
    return "Answers";
  }

  const typename G::Content& content_;
};

}  // namespace parlour
