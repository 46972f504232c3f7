#include "games/math/lesson.hpp"

#include <algorithm>
#include <tuple>

namespace parlour::math {
namespace {

// No more than two problems in eight are hard, which leaves three in four that the player can do.
constexpr int hard_window = 8;
constexpr int most_hard = 2;
// In problems: how soon a fact may return after a miss, and after a right answer if it is weak.
constexpr int gap_after_miss = 4;
constexpr int gap_for_weak = 8;
// A player works on this many shaky facts at a time. With fewer, a new one comes at least so often.
constexpr std::size_t most_shaky = 8;
constexpr int longest_without_new = 12;
// While nothing is shaky, a hard problem leaps up by this part of the ladder.
constexpr std::size_t leaps_to_the_top = 6;

using Place = std::size_t;
using Places = std::vector<Place>;

// Deals a lesson's problems. It works on a copy, in which all that is dealt goes well.
class Tutor {
 public:
  Tutor(Lesson& lesson, Random& random)
      : lesson_(lesson),
        random_(random),
        grasps_(lesson.grasps),
        met_(lesson.met),
        index_(lesson.open_index),
        latest_new_(lesson.latest_new) {
    for (const Place place : lesson.ahead) suppose_right(place);
  }

  void fill() {
    while (std::ssize(lesson_.ahead) < problems_sent) {
      std::optional<Place> place = may_be_hard() ? hard_problem() : std::nullopt;
      if (place) lesson_.hard.push_back(index_);
      if (!place) place = easy_problem();
      lesson_.ahead.push_back(place ? *place : any_problem());
      suppose_right(lesson_.ahead.back());
    }
  }

 private:
  void suppose_right(Place place) {
    Grasp& grasp = grasps_[place];
    if (grasp == Grasp::unmet) latest_new_ = index_;
    const bool is_just_missed = index_ == lesson_.open_index && met_[place] == index_ + 1;
    if (!is_just_missed && grasp != Grasp::slow) grasp = after_right_answer(grasp, 0ms);
    met_[place] = ++index_;
  }

  bool has_rested(Place place, int gap) const {
    return met_[place] == 0 || index_ + 1 - met_[place] >= gap;
  }

  template <class Test>
  Places places_where(Test test) const {
    Places places;
    for (Place place = 0; place < grasps_.size(); ++place) {
      if (test(place)) places.push_back(place);
    }
    return places;
  }

  auto hard_within(int problems) const {
    return std::ranges::count_if(lesson_.hard, [&](int at) { return at > index_ - problems; });
  }

  // A round starts with something that the player can do.
  bool may_be_hard() const { return index_ >= 2 && hard_within(hard_window) < most_hard; }

  std::optional<Place> hard_problem() const {
    const Places shaky = places_where([&](Place place) { return is_shaky(grasps_[place]); });
    const std::optional<Place> missed = missed_fact(shaky);
    if (missed && is_first_return(*missed)) return missed;
    if (hard_within(3) > 0) return std::nullopt;
    if (shaky.empty()) return leap();

    const bool wants_new =
        (!missed && likely_known().empty()) || index_ - latest_new_ >= longest_without_new;
    const Places unmet = places_where([&](Place place) { return grasps_[place] == Grasp::unmet; });
    if (wants_new && shaky.size() < most_shaky && !unmet.empty()) return unmet.front();
    return missed;
  }

  bool is_first_return(Place place) const { return lesson_.misses[place] == 1; }

  // Of the easiest that are shaky, the one that has had the fewest goes. A first miss comes first.
  std::optional<Place> missed_fact(const Places& shaky) const {
    Places due;
    for (std::size_t at = 0; at < shaky.size(); ++at) {
      const Place place = shaky[at];
      const bool is_in_hand = at < most_shaky || is_first_return(place);
      if (is_in_hand && grasps_[place] == Grasp::missed && has_rested(place, gap_after_miss))
        due.push_back(place);
    }
    if (due.empty()) return std::nullopt;
    return std::ranges::min(due, {}, [&](Place place) {
      return std::tuple{!is_first_return(place), lesson_.misses[place], met_[place]};
    });
  }

  // Finds a strong player's level sooner than climbing would.
  std::optional<Place> leap() const {
    const Places met = places_where([&](Place place) { return grasps_[place] != Grasp::unmet; });
    if (met.empty() || met.back() + 1 == grasps_.size()) return std::nullopt;
    return std::min(met.back() + 1 + grasps_.size() / leaps_to_the_top, grasps_.size() - 1);
  }

  std::optional<Place> easy_problem() {
    const auto rested = [&](int gap, Grasp best, Grasp worst) {
      return places_where([&](Place place) {
        return grasps_[place] >= best && grasps_[place] <= worst && has_rested(place, gap);
      });
    };
    const Places weak = rested(gap_for_weak, Grasp::slow, Grasp::right_once);
    if (index_ % 2 == 1 && !weak.empty()) return longest_unseen(weak);

    const Places known = rested(gap_after_miss, Grasp::quick, Grasp::slow);
    const bool is_struggling = hard_within(hard_window) > most_hard && !known.empty();
    if (const Places likely = likely_known(); !likely.empty() && !is_struggling) {
      return likely[random_.below(std::min<std::size_t>(likely.size(), 4))];
    }
    if (!known.empty()) return longest_unseen(known);
    return weak.empty() ? std::nullopt : std::optional{longest_unseen(weak)};
  }

  // The unmet facts that are about as hard as some that the player has. A shaky fact casts doubt on
  // those above it, unless the met facts on both sides of it are sound.
  Places likely_known() const {
    const Places met = places_where([&](Place place) { return grasps_[place] != Grasp::unmet; });
    const auto is_sound = [&](std::ptrdiff_t at) {
      return at < 0 ||
             (at < std::ssize(met) && grasps_[met[static_cast<std::size_t>(at)]] != Grasp::missed);
    };
    std::ptrdiff_t below = -1;
    return places_where([&](Place place) {
      if (grasps_[place] == Grasp::unmet)
        return is_sound(below - 1) && (is_sound(below) || is_sound(below + 1));
      ++below;
      return false;
    });
  }

  // One of a few, so that the facts do not come round in a fixed order.
  Place longest_unseen(Places places) {
    std::ranges::stable_sort(places, {}, [&](Place place) { return met_[place]; });
    const auto not_in_round =
        std::ranges::count(places, 0, [&](Place place) { return met_[place]; });
    const std::size_t few = std::min<std::size_t>(4, (places.size() + 1) / 2);
    return places[random_.below(std::max(few, static_cast<std::size_t>(not_in_round)))];
  }

  // For a player who can do nothing yet, or a setting with very few facts.
  Place any_problem() const {
    const Places rested =
        places_where([&](Place place) { return has_rested(place, gap_after_miss); });
    return rested.empty() ? static_cast<Place>(std::ranges::min_element(met_) - met_.begin())
                          : rested.front();
  }

  Lesson& lesson_;
  Random& random_;
  std::vector<Grasp> grasps_;
  std::vector<int> met_;
  // Of the problem to be dealt next.
  int index_;
  int latest_new_;
};

}  // namespace

Lesson Lesson::plan(const std::vector<Rung>& rungs, Random& random) {
  Lesson lesson{.met = std::vector<int>(rungs.size()), .misses = std::vector<int>(rungs.size())};
  for (const auto& [fact, grasp] : rungs) {
    lesson.facts.push_back(code_of(fact));
    lesson.grasps.push_back(grasp);
  }
  Tutor{lesson, random}.fill();
  return lesson;
}

void Lesson::miss(Random& random) {
  const Place place = ahead.front();
  if (grasps[place] == Grasp::unmet) latest_new = open_index;
  grasps[place] = Grasp::missed;
  met[place] = open_index + 1;
  ++misses[place];

  ahead.resize(problems_fixed);
  std::erase_if(hard,
                [&](int at) { return at == open_index || at >= open_index + problems_fixed; });
  hard.push_back(open_index);
  Tutor{*this, random}.fill();
}

void Lesson::move_on(std::optional<Millis> taken, Random& random) {
  const Place place = ahead.front();
  if (taken) {
    if (grasps[place] == Grasp::unmet) latest_new = open_index;
    grasps[place] = after_right_answer(grasps[place], *taken);
    std::erase(hard, open_index);
  }
  met[place] = ++open_index;
  ahead.erase(ahead.begin());
  std::erase_if(hard, [&](int at) { return at <= open_index - hard_window; });
  Tutor{*this, random}.fill();
}

}  // namespace parlour::math
