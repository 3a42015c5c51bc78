#include "bullwark/physics/circle_solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "bullwark/core/random.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::physics;

namespace {

constexpr Kind kWalker = 1;
constexpr Kind kBall = 2;
constexpr Kind kSensor = 3;
constexpr Rect kRoom{0, 0, 600, 600};

struct Bench {
    ContactTable table;
    CircleSolver solver;

    Bench() {
        table.set(kFixed, kWalker, Meeting::Push);
        table.set(kFixed, kBall, Meeting::Push);
        table.set(kWalker, kBall, Meeting::Push);
        table.set(kBall, kSensor, Meeting::Report);
        table.confine(kBall, kRoom);
    }

    void solve(const std::vector<std::pair<Kind, Circle>>& bodies) {
        solver.clear();
        int id = 0;
        for (const auto& [kind, circle] : bodies) solver.add({kind, id++}, circle);
        solver.solve(table);
    }

    Vec2 at(std::size_t index) const { return solver.bodies()[index].circle.centre; }
    float gap(std::size_t a, std::size_t b) const {
        return distance(at(a), at(b)) - solver.bodies()[a].circle.radius - solver.bodies()[b].circle.radius;
    }
};

}  // namespace

TEST_CASE_METHOD(Bench, "A push moves only the weaker body, straight away until the two are clear") {
    solve({{kBall, {{130, 140}, 40}}, {kWalker, {{100, 100}, 30}}});
    CHECK(at(1) == Vec2{100, 100});
    CHECK(at(0).x == about(142));
    CHECK(at(0).y == about(156));
    REQUIRE(solver.contacts().size() == 1);
    CHECK(solver.contacts()[0] == Contact{{kWalker, 1}, {kBall, 0}});
}

TEST_CASE_METHOD(Bench, "Circles that only touch are left alone") {
    solve({{kWalker, {{100, 100}, 30}}, {kBall, {{170, 100}, 40}}});
    CHECK(at(1) == Vec2{170, 100});
    CHECK(solver.contacts().empty());
}

TEST_CASE_METHOD(Bench, "Coincident centres part upward") {
    solve({{kWalker, {{100, 100}, 30}}, {kBall, {{100, 100}, 40}}});
    CHECK(at(1) == Vec2{100, 30});
}

TEST_CASE_METHOD(Bench, "Kinds with no entry pass through each other, and a report moves nothing") {
    solve({{kBall, {{100, 100}, 40}}, {kBall, {{110, 100}, 40}}, {kSensor, {{40, 100}, 25}}});
    CHECK(at(0) == Vec2{100, 100});
    CHECK(at(1) == Vec2{110, 100});
    CHECK(at(2) == Vec2{40, 100});
    REQUIRE(solver.contacts().size() == 1);
    CHECK(solver.contacts()[0] == Contact{{kBall, 0}, {kSensor, 2}});
}

TEST_CASE_METHOD(Bench, "A chain of pushes is completed within the step") {
    solve({{kBall, {{230, 100}, 40}}, {kWalker, {{160, 100}, 30}}, {kFixed, {{100, 100}, 40}}});
    CHECK(at(1).x == about(170));
    CHECK(at(0).x == about(240));
}

TEST_CASE_METHOD(Bench, "A body thrown far by one push is still cleared from what it lands on") {
    solve({{kFixed, {{300, 300}, 150}}, {kFixed, {{500, 290}, 40}}, {kBall, {{301, 300}, 20}}});
    CHECK(gap(0, 2) > -0.02F);
    CHECK(gap(1, 2) > -0.02F);
}

TEST_CASE_METHOD(Bench, "A body squeezed squarely between two pops out at the side") {
    solve({{kFixed, {{300, 100}, 40}}, {kWalker, {{153, 100}, 30}}, {kBall, {{220, 100}, 40}}});
    CHECK(gap(0, 2) == about(0));
    CHECK(gap(1, 2) == about(0));
    CHECK(std::abs(at(2).y - 100) > 10);
}

TEST_CASE_METHOD(Bench, "A wall holds a body, and one pressed against it slides along") {
    solve({{kBall, {{-5, 700}, 40}}});
    CHECK(at(0) == Vec2{0, 600});

    solve({{kWalker, {{67, 300}, 30}}, {kBall, {{0, 300}, 40}}});
    CHECK(at(1).x == 0);
    CHECK(gap(0, 1) == about(0));
}

TEST_CASE_METHOD(Bench, "A body driven into a corner squirts out without leaping") {
    Vec2 ball{0, 0};
    for (int step = 0; step < 25; ++step) {
        const float walker = std::max(30.0F, 52 - 2 * static_cast<float>(step));
        solve({{kWalker, {{walker, walker}, 30}}, {kBall, {ball, 40}}});
        REQUIRE(distance(ball, at(1)) <= PushPass::kMaxSqueeze + 0.01F);
        ball = at(1);
        REQUIRE(kRoom.contains(ball));
    }
    CHECK(gap(0, 1) > -0.02F);
}

TEST_CASE_METHOD(Bench, "Any heap ends finite, inside its walls, clear of fixed bodies, and then at rest") {
    for (Seed seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        std::vector<std::pair<Kind, Circle>> bodies;
        for (const Kind kind : {kFixed, kFixed, kWalker, kWalker, kWalker, kBall, kBall, kBall, kBall}) {
            // A coarse lattice makes shared centres and straight lines common.
            const Vec2 place{static_cast<float>(random.below(6)), static_cast<float>(random.below(6))};
            bodies.push_back({kind, {place * 40, random.in({20, 40})}});
        }
        for (int step = 0; step < 20; ++step) {
            solve(bodies);
            for (std::size_t i = 0; i < bodies.size(); ++i) {
                REQUIRE(std::isfinite(at(i).x + at(i).y));
                if (bodies[i].first == kFixed) REQUIRE(at(i) == bodies[i].second.centre);
                if (bodies[i].first == kBall) REQUIRE(kRoom.contains(at(i)));
                if (bodies[i].first != kFixed) REQUIRE(std::min(gap(0, i), gap(1, i)) > -0.02F);
                bodies[i].second.centre = at(i);
            }
        }
        REQUIRE(solver.contacts().empty());
    }
}
