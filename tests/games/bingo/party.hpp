#pragma once

#include <set>

#include "base/json_write.hpp"
#include "games/bingo/views.hpp"
#include "support/test_table.hpp"

namespace parlour::bingo {

// "Fact 0" is "Guest 0"'s, and so on.
inline std::vector<Fact> owned_facts(int count) {
  std::vector<Fact> facts(count);
  for (int at = 0; at < count; ++at) {
    facts[at] = OwnedFact{"Fact " + std::to_string(at), "Guest " + std::to_string(at)};
  }
  return facts;
}

struct Party : TestTable<Bingo> {
  explicit Party(const Options& options = {}, RoomKind kind = RoomKind::hosted)
      : TestTable(built_in_facts(), options, kind) {}

  static Result<Shared> opened(const Options& options) {
    return try_open(built_in_facts(), options);
  }

  void mark(SeatId player, const Line& cells, bool on = true) {
    for (const int cell : cells) ASSERT_THAT(play(player, Mark{cell, on}), Accepted());
  }

  std::vector<std::string> facts(SeatId player) const {
    std::vector<std::string> texts;
    for (const Cell& cell : seat(player).cells) texts.push_back(cell.text);
    return texts;
  }

  int cell_with(SeatId player, const std::string& fact) const {
    const std::vector<std::string> texts = facts(player);
    return static_cast<int>(std::ranges::find(texts, fact) - texts.begin());
  }

  void offer(SeatId guest, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) ASSERT_THAT(play(guest, OfferFact{text}), Accepted());
  }

  void note(SeatId player, const std::string& fact, const std::string& text) {
    ASSERT_THAT(play(player, Note{cell_with(player, fact), text}), Accepted());
  }

  HostView hosts_view() const { return host_view(table()); }

  // All that a guest is sent.
  std::string seen_by(SeatId guest) const {
    return json::write(shared()) + json::write(seat(guest));
  }

  std::vector<std::string> winners() const {
    std::vector<std::string> names;
    for (const Winner& winner : shared().winners) names.push_back(winner.name);
    return names;
  }

  SeatId ada = join("Ada Example");
  SeatId ben = join("Ben Sample");
};

inline const Line top_row{0, 1, 2, 3};

template <class T>
std::set<T> distinct(const std::vector<T>& all) {
  return {all.begin(), all.end()};
}

}  // namespace parlour::bingo
