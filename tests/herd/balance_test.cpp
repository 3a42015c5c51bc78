#include <algorithm>
#include <vector>

#include "bullwark/herd/bot.hpp"
#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

namespace {

constexpr Seed kSeeds = 200;

void noCheck(const World&) {}

int median(std::vector<int> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

TEST_CASE("The idle bot's median round lasts 70 to 92 s with 5 to 10 lost") {
    std::vector<int> steps;
    std::vector<int> lost;
    for (Seed seed = 1; seed <= kSeeds; ++seed) {
        const World world = playRound(seed, idleInput, noCheck);
        steps.push_back(world.tick);
        lost.push_back(world.lost);
    }
    CHECK(secondsIn(median(steps)) == about(81, 11));
    CHECK(median(lost) >= 5);
    CHECK(median(lost) <= 10);
}

TEST_CASE("The good bot wins at least 90% of rounds") {
    Seed won = 0;
    for (Seed seed = 1; seed <= kSeeds; ++seed)
        won += playRound(seed, goodInput, noCheck).outcome == Outcome::Won ? 1U : 0U;
    CHECK(won >= kSeeds * 9 / 10);
}

TEST_CASE("One round ends on a known hash, on every platform") {
    CHECK(hashOf(playRound(7, goodInput, noCheck)) == 0xfb041e1ed98e32d5U);
}

TEST_CASE("A copy of the world is a snapshot, and particles play no part in it") {
    Scene first{.world = newWorld(11)};
    first.run(900, {.point = Vec2{300, 500}});
    Scene second{.world = first.world};
    second.world.particles = {.random = Random(99)};
    first.run(900, {.steer = {1, -0.2F}});
    CHECK(hashOf(first.world) != hashOf(second.world));
    second.run(900, {.steer = {1, -0.2F}});
    CHECK(hashOf(first.world) == hashOf(second.world));
}
