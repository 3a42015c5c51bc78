#include "bullwark/physics/sliding.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "bullwark/core/random.hpp"
#include "bullwark/physics/free_spot.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::physics;

namespace {

/// Walks left from x = 300 to x = -300 at 2 units a step. Returns the steps taken, and the shortest of them.
std::pair<int, float> cross(float y, std::span<const Circle> blockers, const Rect& bounds = kEverywhere) {
    Circle walker{{300, y}, 30};
    Slide slide;
    int steps = 0;
    float shortest = kFar;
    for (; walker.centre.x > -300 && steps < 5000; ++steps) {
        const Vec2 before = walker.centre;
        walker.centre += slide.steer(walker, {-2, 0}, blockers, bounds);
        walker.centre = nearestFreeSpot(walker, blockers, bounds).value_or(FreeSpot{before}).at;
        shortest = std::min(shortest, distance(before, walker.centre));
    }
    return {steps, shortest};
}

}  // namespace

TEST_CASE("A walker that meets an obstacle slides round at no less than half its speed") {
    const float offset = GENERATE(0.0F, 0.001F, -1.0F, 20.0F, -69.0F);
    const auto [steps, shortest] = cross(offset, std::array{Circle{{0, 0}, 40}});
    CHECK(shortest >= 1);
    CHECK(steps < 400);
}

TEST_CASE("A walker turns back from a gap that is too narrow") {
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const std::array blockers{
            Circle{{0, 0}, 40}, Circle{direction(random.pointIn({-1, -1, 1, 1})) * random.in({70, 135}), 30}};
        CAPTURE(seed);
        REQUIRE(cross(random.in({-120, 120}), blockers).first < 700);
    }
}

TEST_CASE("A walker turns back from a wall") {
    CHECK(cross(-20, std::array{Circle{{0, 0}, 30}}, {-kFar, -30, kFar, kFar}).first < 450);
}
