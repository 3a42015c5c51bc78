#include <vector>

#include "bullwark/core/hash.hpp"
#include "bullwark/core/random.hpp"
#include "bullwark/physics/circle_solver.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::physics;

namespace {

/// Steps a crowd of mixed radii, which needs several grid levels, and hashes its bodies and contacts.
std::uint64_t computeSceneHash(Meeting response, int bodyCount) {
    ContactTable table;
    table.set(kFixed, 1, response);
    table.set(kFixed, 2, response);
    table.set(1, 2, response);
    if (response != Meeting::Push) table.set(2, 2, Meeting::Jostle);
    const Rect area{0, 0, 1500, 1000};
    table.confine(1, area);
    table.confine(2, area);
    const std::vector<Wall> walls{{{300, 200}, {900, 700}, 20}};

    Random random(14);
    std::vector<Body> bodies;
    for (int id = 0; id < bodyCount; ++id) {
        const bool isLarge = id % 50 == 0;
        const Circle circle{random.pointIn(area), random.in(isLarge ? Range{20, 70} : Range{4, 11})};
        bodies.push_back({{isLarge ? Kind{1} : Kind{2}, id}, circle, {{}, 1 / circle.radius}});
    }
    CircleSolver solver;
    Hasher hasher;
    for (int step = 0; step < 120; ++step) {
        solver.clear();
        solver.add({kFixed, -1}, {area.centre(), 60});
        for (const auto& [label, circle, momentum] : bodies) {
            const Vec2 inward = direction(area.centre() - circle.centre);
            solver.add(label, {circle.centre + inward, circle.radius},
                       {momentum.velocity + inward, momentum.inverseMass});
        }
        solver.solve(table, walls);
        bodies.assign_range(solver.bodies().subspan(1));
        for (const Contact& contact : solver.contacts()) hasher.add(contact.stronger.id, contact.weaker.id);
    }
    for (const Body& body : bodies) hasher.add(body.circle.centre, body.momentum.velocity);
    return hasher.value();
}

}  // namespace

TEST_CASE("The solver reaches its pinned hashes, on every platform") {
    CHECK(computeSceneHash(Meeting::Collide, 101) == 0xf762fa6486e461eeU);
    CHECK(computeSceneHash(Meeting::Collide, 5003) == 0xf83ac22228eb2418U);
    CHECK(computeSceneHash(Meeting::Push, 302) == 0x7393e58e14d12398U);
}
