#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <span>
#include <vector>

#include "bullwark/core/random.hpp"
#include "bullwark/core/step_clock.hpp"
#include "bullwark/physics/circle_solver.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::physics;

namespace {

constexpr Kind kLoose = 1;
constexpr Kind kHeavy = 2;
constexpr Kind kTrigger = 3;

struct Yard {
    ContactTable table;
    CircleSolver solver;
    std::vector<Wall> walls;
    std::vector<Body> bodies;

    Yard() {
        for (const Kind kind : {kFixed, kLoose, kHeavy}) table.set(kind, kLoose, Meeting::Jostle);
        table.set(kFixed, kHeavy, Meeting::Collide);
        table.set(kHeavy, kTrigger, Meeting::Report);
    }

    void add(Kind kind, Circle circle, float mass, Vec2 velocity = {}) {
        bodies.push_back(
            {{kind, static_cast<int>(bodies.size())}, circle, {velocity, mass > 0 ? 1 / mass : 0}});
    }

    /// Every body that can move wants `wanted(index)`.
    void run(int steps, const std::function<Vec2(std::size_t)>& wanted = {}) {
        for (int step = 0; step < steps; ++step) {
            solver.clear();
            for (std::size_t i = 0; i < bodies.size(); ++i) {
                Momentum momentum = bodies[i].momentum;
                if (wanted) momentum.velocity = lerp(momentum.velocity, wanted(i), 0.1F);
                solver.add(bodies[i].label, bodies[i].circle, momentum);
            }
            solver.solve(table, walls);
            std::ranges::copy(solver.bodies(), bodies.begin());
        }
    }

    /// As a share of the smaller radius.
    float worstOverlap() const {
        float worst = 0;
        for (std::size_t a = 0; a < bodies.size(); ++a) {
            for (const auto& [label, b, momentum] : std::span{bodies}.first(a)) {
                const Circle& circle = bodies[a].circle;
                worst = std::max(worst, (circle.radius + b.radius - distance(circle.centre, b.centre)) /
                                            std::min(circle.radius, b.radius));
            }
        }
        return worst;
    }

    void fenceIn(float side) {
        walls = {
            {{0, 0}, {side, 0}}, {{side, 0}, {side, side}}, {{side, side}, {0, side}}, {{0, side}, {0, 0}}};
    }
};

}  // namespace

TEST_CASE_METHOD(Yard, "A free body moves by its velocity") {
    add(kLoose, {{100, 100}, 10}, 1, {60, -120});
    run(60);
    CHECK(distance(bodies[0].circle.centre, {160, -20}) < 0.1F);
}

TEST_CASE_METHOD(Yard, "A collision keeps momentum, and does not bounce") {
    add(kHeavy, {{0, 0}, 20}, 3, {200, 0});
    add(kLoose, {{100, 0}, 20}, 1);
    run(40);
    CHECK(3 * bodies[0].momentum.velocity.x + bodies[1].momentum.velocity.x == about(600, 1));
    CHECK(bodies[1].momentum.velocity.x == about(150, 1));
}

TEST_CASE_METHOD(Yard, "However many pairs there are, each is parted once") {
    const int pairs = GENERATE(1, 63, 64, 65, 3199, 3200, 3201, 7000);
    for (int i = 0; i < pairs; ++i) {
        const std::div_t place = std::div(i, 80);
        const Vec2 at = Vec2{static_cast<float>(place.rem), static_cast<float>(place.quot)} * 100;
        add(kLoose, {at, 10}, 1);
        add(kLoose, {at + Vec2{19, 0}, 10}, 1);
    }
    run(1);
    // The first substep clears them, and they keep its speed for the other three.
    const auto isParted = [&](const Body& body) {
        return std::abs(body.momentum.velocity.x) == about(120, 1);
    };
    CHECK(std::ranges::count_if(bodies, isParted) == std::ssize(bodies));
}

TEST_CASE_METHOD(Yard, "A body that meets its own kind's bounds loses its speed there, on every side") {
    table = {};
    table.set(kFixed, kLoose, Meeting::Jostle);
    table.confine(kLoose, {0, 0, 3000, 2000});
    table.confine(kHeavy, {500, -400, 3600, 1200});
    Random random(GENERATE(1U, 2U, 3U));
    std::vector<Vec2> ways;
    for (int i = 0; i < 400; ++i) {
        ways.push_back(direction(random.pointIn({-1, -1, 1, 1})) * random.in({300, MassPass::kTopSpeed}));
        add(i % 2 == 0 ? kLoose : kHeavy, {random.pointIn({500, 0, 3000, 1200}), random.in({4, 120})}, 1);
    }
    run(200, [&](std::size_t i) { return ways[i]; });
    const std::vector<Body> before = bodies;
    run(1, [&](std::size_t i) { return ways[i]; });
    int held = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec2 moved = bodies[i].circle.centre - before[i].circle.centre;
        const Vec2 velocity = bodies[i].momentum.velocity;
        CHECK(table.bounds(bodies[i].label.kind).contains(bodies[i].circle.centre));
        if (moved.x == 0) CHECK(velocity.x == 0);
        if (moved.y == 0) CHECK(velocity.y == 0);
        held += moved.x == 0 || moved.y == 0 ? 1 : 0;
    }
    CHECK(held > 300);
}

TEST_CASE("A dash tunnels through neither a thin wall, a post nor a sensor") {
    Random random(4);
    for (int i = 0; i < 200; ++i) {
        const Circle runner{{random.in({-300, -130}), 0}, random.in({4, 120})};
        const Vec2 velocity{random.in({900, 9000}), 0};
        Yard walled;
        walled.walls = {{{0, -500}, {0, 500}}};
        walled.add(kHeavy, runner, 60, velocity);
        walled.run(30);
        REQUIRE(walled.bodies[0].circle.centre.x == about(-runner.radius, 0.1F));

        Yard posted;
        posted.add(kHeavy, runner, 60, velocity);
        posted.add(kFixed, {{}, 4}, 0);
        posted.run(30);
        REQUIRE(posted.bodies[0].circle.centre.x < 0);

        Yard sensed;
        sensed.add(kHeavy, runner, 60, velocity);
        sensed.add(kTrigger, {{}, 4}, 1);
        std::size_t reports = 0;
        for (int step = 0; step < 30; ++step) {
            sensed.run(1);
            reports += sensed.solver.contacts().size();
        }
        REQUIRE(reports > 0);
    }
}

TEST_CASE_METHOD(Yard, "A heavy body ploughs a packed crowd against a wall, and nobody is pushed through") {
    fenceIn(300);
    add(kHeavy, {{150, 35}, 30}, 60);
    for (int i = 0; i < 600; ++i) {
        const std::div_t place = std::div(i, 29);
        add(kLoose, {Vec2{static_cast<float>(place.rem) + 1, static_cast<float>(place.quot) + 9} * 10, 5},
            0.01F);
    }
    for (int step = 0; step < 120; ++step) {
        bodies[0].momentum.velocity = {0, 900};
        run(1, [](std::size_t) { return Vec2{0, 60}; });
        if (!std::ranges::all_of(
                bodies, [](Circle c) { return Rect{0, 0, 300, 300}.contains(c.centre); }, &Body::circle))
            FAIL("step " << step);
    }
    CHECK(bodies[0].circle.centre.y > 250);
    run(120, [](std::size_t) { return Vec2{}; });
    CHECK(worstOverlap() < 0.1F);
}

TEST_CASE_METHOD(Yard, "Radii from 4 to 120 come to rest together") {
    fenceIn(1200);
    Random random(GENERATE(1U, 2U, 3U));
    for (int i = 0; i < 400; ++i) {
        const float radius = i % 40 == 0 ? random.in({60, 120}) : random.in({4, 14});
        add(kLoose, {random.pointIn({130, 130, 1070, 1070}), radius}, radius * radius);
    }
    run(240, [](std::size_t) { return Vec2{}; });
    CHECK(worstOverlap() < 0.05F);
}

TEST_CASE_METHOD(Yard, "Bodies on one spot spread out in every direction, without an explosion") {
    for (int i = 0; i < 500; ++i) add(kLoose, {{}, 5}, 1);
    run(300, [](std::size_t) { return Vec2{}; });
    CHECK(worstOverlap() < 0.05F);
    CHECK(std::ranges::all_of(bodies, [](Circle c) { return length(c.centre) < 500; }, &Body::circle));
    CHECK(std::ranges::any_of(bodies, [](Circle c) { return c.centre.y > 80; }, &Body::circle));
}

TEST_CASE_METHOD(Yard, "A pile at rest looks still") {
    fenceIn(200);
    Random random(6);
    for (int i = 0; i < 200; ++i) add(kLoose, {random.pointIn({10, 10, 190, 190}), random.in({4, 6})}, 1);
    const auto down = [](std::size_t) { return Vec2{0, 60}; };
    run(600, down);
    const std::vector<Body> before = bodies;
    run(1, down);
    float moved = 0;
    for (std::size_t i = 0; i < before.size(); ++i)
        moved += distance(before[i].circle.centre, bodies[i].circle.centre);
    CHECK(moved / 200 < 0.03F);
}

TEST_CASE_METHOD(Yard, "A great crowd that presses inward does not tremble") {
    constexpr int kSide = 80;
    Random random(7);
    for (int i = 0; i < kSide * kSide; ++i) {
        const std::div_t place = std::div(i, kSide);
        const Vec2 at =
            Vec2{static_cast<float>(place.rem), static_cast<float>(place.quot)} - Vec2{kSide, kSide} / 2;
        const float radius = random.in({12, 40});
        add(kLoose, {at * 62, radius}, radius * radius);
    }
    const auto inward = [&](std::size_t i) { return direction(bodies[i].circle.centre) * -120; };
    run(220, inward);
    const std::vector<Body> before = bodies;
    run(1, inward);
    float jolt = 0;
    for (std::size_t i = 0; i < before.size(); ++i)
        jolt += distance(before[i].momentum.velocity, bodies[i].momentum.velocity) * kStepSeconds;
    CHECK(jolt / (kSide * kSide) < 0.06F);
}
