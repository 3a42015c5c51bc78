#include "bullwark/physics/circle_grid.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bullwark/core/random.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::physics;

namespace {

std::vector<Pair> byTryingAll(const std::vector<Circle>& circles) {
    std::vector<Pair> pairs;
    for (std::uint32_t a = 0; a < circles.size(); ++a) {
        for (std::uint32_t b = a + 1; b < circles.size(); ++b) {
            if (overlaps(circles[a], circles[b])) pairs.push_back({a, b});
        }
    }
    return pairs;
}

std::vector<Pair> byGrid(CircleGrid& grid, const std::vector<Circle>& circles) {
    std::vector<Pair> pairs;
    grid.sort<Circle>(circles);
    for (const Pair slots : grid.findPairs(/*thinHeaps=*/false)) {
        const auto [low, high] = std::minmax(grid.order()[slots.first], grid.order()[slots.second]);
        pairs.push_back({low, high});
    }
    std::ranges::sort(pairs);
    return pairs;
}

}  // namespace

TEST_CASE("The grid finds just the pairs that trying all pairs finds") {
    CircleGrid grid;
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Vec2 reach = random.pointIn({1, 1, 1500, 1500});
        const Range radii{4, random.in({4, 120})};
        std::vector<Circle> circles(static_cast<std::size_t>(random.below(200)));
        for (Circle& circle : circles)
            circle = {random.pointIn({-reach.x, -reach.y, reach.x, reach.y}), random.in(radii)};
        for (std::size_t i = 0; seed % 2 == 0 && i < circles.size(); i += 25)
            circles[i].radius *= random.in({1, 30});
        CAPTURE(seed);
        REQUIRE(byGrid(grid, circles) == byTryingAll(circles));
    }
}

TEST_CASE("The grid copes with every body on one spot, and with one far astray") {
    CircleGrid grid;
    std::vector<Circle> circles(40, Circle{{7, 7}, 5});
    CHECK(byGrid(grid, circles).size() == 40 * 39 / 2);
    circles.push_back({{kFar, -kFar}, 5});
    CHECK(byGrid(grid, circles).size() == 40 * 39 / 2);
}
