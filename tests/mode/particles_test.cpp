#include "bullwark/mode/particles.hpp"

#include <algorithm>
#include <vector>

#include "support/catch.hpp"

using namespace bullwark;

TEST_CASE("Points that would cover each other are shown as their sum, but never a gain with a loss") {
    Particles particles;
    particles.addPoints(10, {400, 400});
    particles.step();
    particles.addPoints(20, {410, 405});
    particles.addPoints(-5, {400, 400});
    particles.addPoints(10, {600, 400});

    std::vector<int> shown(particles.all.size());
    std::ranges::transform(particles.all, shown.begin(), &Particle::points);
    CHECK(shown == std::vector{30, -5, 10});
}
