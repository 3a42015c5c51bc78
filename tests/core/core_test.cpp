#include <array>
#include <cmath>

#include "bullwark/core/hash.hpp"
#include "bullwark/core/player_input.hpp"
#include "bullwark/core/random.hpp"
#include "bullwark/core/step_clock.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace std::chrono_literals;

TEST_CASE("A vector too short to have a direction points up") {
    CHECK(direction({}) == Vec2{0, -1});
    CHECK(direction({1e-30F, 0}) == Vec2{0, -1});
    CHECK(direction({3, 4}) == Vec2{0.6F, 0.8F});
}

TEST_CASE("Random numbers are the top half of SplitMix64") {
    Random random(0);
    CHECK(random.next() == 0xe220a839U);
    CHECK(random.next() == 0x6e789e6aU);
}

TEST_CASE("Random ranges are kept to, and covered evenly") {
    Random random(5);
    std::array<int, 6> faces{};
    for (int i = 0; i < 6000; ++i) {
        ++faces.at(static_cast<std::size_t>(random.below(6)));
        REQUIRE(Rect{-2, 10, 3, 11}.contains(random.pointIn({-2, 10, 3, 11})));
    }
    for (const int count : faces) CHECK(count == Approx(1000).margin(100));
}

TEST_CASE("A hash depends on each value and on their order") {
    const auto hashOf = [](auto... values) {
        Hasher hasher;
        hasher.add(values...);
        return hasher.value();
    };
    CHECK(hashOf(1, 2) != hashOf(2, 1));
    CHECK(hashOf(1.0F) != hashOf(std::nextafter(1.0F, 2.0F)));
    CHECK(hashOf(Vec2{1, 2}) == hashOf(1.0F, 2.0F));
}

TEST_CASE("The clock gives 60 steps a second at any refresh rate") {
    const int hertz = GENERATE(30, 60, 75, 144, 240);
    StepClock clock;
    int steps = 0;
    for (int frame = 0; frame < hertz * 100; ++frame) {
        steps += clock.advance(Duration{1s} / hertz + 1ns);
        REQUIRE(clock.blend() >= 0);
        REQUIRE(clock.blend() <= 1);
    }
    CHECK(steps == 6000);
}

TEST_CASE("The clock catches up four steps at most, and forgets the rest") {
    StepClock clock;
    CHECK(clock.advance(24h) == 4);
    CHECK(clock.advance(1ms) == 0);
}

TEST_CASE("The clock blends by the time left over, and slows with the game speed") {
    StepClock clock;
    CHECK(clock.advance(25ms) == 1);
    CHECK(clock.blend() == about(0.5F, 0.001F));
    CHECK(StepClock().advance(50ms, 50) == 1);
}

TEST_CASE("A press is held until a step has taken it") {
    InputLatch latch;
    latch.feed({.point = Vec2{5, 6}, .steer = {1, 0}});
    latch.feed({});
    const PlayerInput first = latch.take();
    CHECK(first.point == Vec2{5, 6});
    CHECK(first.steer == Vec2{1, 0});
    const PlayerInput second = latch.take();
    CHECK_FALSE(second.point);
    CHECK(second.steer == Vec2{});
}

TEST_CASE("A held control serves every step of a slow frame") {
    InputLatch latch;
    latch.feed({.steer = {0, 1}});
    latch.take();
    CHECK(latch.take().steer == Vec2{0, 1});
}

TEST_CASE("A shot is taken once, where it was aimed") {
    InputLatch latch;
    latch.feed({.aim = Vec2{5, 6}, .fire = true});
    latch.feed({.aim = Vec2{50, 60}});
    const PlayerInput input = latch.take();
    CHECK(input.fire);
    CHECK(input.aim == Vec2{5, 6});
    CHECK_FALSE(latch.take().fire);
}

TEST_CASE("The rules' own sine agrees with the library's") {
    for (int i = -300; i < 300; ++i) {
        const float turns = static_cast<float>(i) / 97;
        REQUIRE(sineOfTurns(turns) == about(std::sin(2 * std::numbers::pi_v<float> * turns), 0.0002F));
    }
}
