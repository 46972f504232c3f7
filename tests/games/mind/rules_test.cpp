#include <gtest/gtest.h>
#include "playbook.hpp"
#include "support/random_play.hpp"

namespace parlour::mind {
namespace {

TEST(Mind, PassesRandomPlay) { play_at_random(playbook()); }

}  // namespace
}  // namespace parlour::mind
