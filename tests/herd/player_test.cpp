#include "bullwark/herd/player.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/draw/easing.hpp"
#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

TEST_CASE_METHOD(Scene, "One press sends the bull to its target at 180 a second, and it stops there") {
    run(1, {.point = Vec2{940, 360}});
    CHECK(bull() == Vec2{643, 360});
    run(59);
    CHECK(bull() == Vec2{820, 360});
    CHECK(world.player.facing == Facing::East);
    run(40);
    for (int i = 0; i < 30; ++i) {
        run(1, {.point = Vec2{940, 360}});
        REQUIRE(bull() == Vec2{940, 360});
        REQUIRE(world.player.pose == PlayerPose::Idle);
        REQUIRE(world.player.facing == Facing::East);
    }
}

TEST_CASE_METHOD(Scene, "A drag moves the target") {
    run(10, {.point = Vec2{900, 360}});
    run(10, {.point = Vec2{100, 360}});
    CHECK(bull() == Vec2{640, 360});
}

TEST_CASE_METHOD(Scene, "Keys and sticks steer at the same speed, with no inertia, and cancel the target") {
    const Vec2 steer = GENERATE(Vec2{1, 0}, Vec2{-1, 1}, Vec2{0.3F, 0.4F});
    world.player.target = Vec2{100, 300};
    run(60, {.steer = steer});
    CHECK(distance(bull(), {640, 360}) == about(180));
    const Vec2 stopped = bull();
    run(5);
    CHECK(bull() == stopped);
}

TEST_CASE_METHOD(Scene, "The bull stays within its bounds") {
    run(600, {.steer = {-1, -1}});
    CHECK(bull() == Vec2{30, 290});
    run(600, {.point = Vec2{5000, 5000}});
    CHECK(bull() == Vec2{1250, 690});
    CHECK_FALSE(world.player.target);
}

TEST_CASE("The eight facings have equal sectors") {
    for (int degrees = 0; degrees < 360; ++degrees) {
        const float angle = kTurn * static_cast<float>(degrees) / 360;
        CAPTURE(degrees);
        REQUIRE(static_cast<int>(facingOf({std::cos(angle), std::sin(angle)})) == (degrees + 22) / 45 % 8);
    }
}

TEST_CASE("The bull comes to rest after any press, even one on or behind an obstacle") {
    for (Seed seed = 0; seed < 300; ++seed) {
        Scene scene;
        scene.addObstacle({800, 450});
        Random random(seed);
        const Vec2 point = seed == 0 ? Vec2{800, 450} : random.pointIn({700, 350, 900, 550});
        scene.run(1, {.point = point});
        scene.run(240);
        CAPTURE(seed);
        REQUIRE(scene.world.player.pose == PlayerPose::Idle);
        REQUIRE(distance(scene.bull(), point) == about(std::max(0.0F, 70 - distance(point, {800, 450}))));
    }
}
