#include <algorithm>
#include <cmath>
#include <map>

#include "bullwark/herd/bot.hpp"
#include "support/scene.hpp"

// The faults of the browser game that lay in its rules. Those of its loop and window are tested beside that
// code.
using namespace bullwark;
using namespace bullwark::herd;

namespace {

/// Plays seeded rounds with a bull that stands, one that herds, and one that blunders from edge to edge.
template <class Check>
void inManyRounds(Check check) {
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto blunder = [&](const World& world) {
            return world.tick % 150 == 0 ? PlayerInput{.point = random.pointIn({-300, 100, 1580, 900})}
                                         : PlayerInput{};
        };
        playRound(seed, idleInput, check);
        playRound(seed, goodInput, check);
        playRound(seed, blunder, check);
    }
}

}  // namespace

TEST_CASE_METHOD(Scene, "Fault: bodies on one spot never give a NaN") {
    addObstacle(bull());
    addEgg(bull());
    addLarva(bull());
    addEnemy(bull());
    run(30, {.point = bull()});
    forEachBody(world, [](Kind, const Body& body) { CHECK(std::isfinite(body.at.x + body.at.y)); });
}

TEST_CASE("Fault: eggs and larvae are never pushed off the field or into an obstacle") {
    inManyRounds([](const World& world) {
        forEachBody(world, [&](Kind kind, const Body& body) {
            const Rect field{body.radius, 260, 1280 - body.radius, 720 - body.radius};
            const bool isOnField = (kind != Kind::Egg && kind != Kind::Larva) || field.contains(body.at);
            const bool isClear = kind == Kind::Obstacle ||
                                 std::ranges::none_of(world.obstacles, [&](const Obstacle& obstacle) {
                                     return overlaps(obstacle.body.circle(), body.circle(), -0.02F);
                                 });
            if (!isOnField || !isClear)
                FAIL("body " << body.id << " is at " << body.at << " in step " << world.tick);
        });
    });
    SUCCEED();
}

TEST_CASE("Fault: an egg never appears inside another body") {
    inManyRounds([](const World& world) {
        if (world.eggs.empty() || world.eggs.back().body.bornTick != world.tick) return;
        const Body& egg = world.eggs.back().body;
        forEachBody(world, [&](Kind, const Body& body) {
            REQUIRE((body.id == egg.id || !overlaps(body.circle(), egg.circle())));
        });
    });
}

TEST_CASE("Fault: each larva is counted once") {
    std::ptrdiff_t hatched = 0;
    inManyRounds([&](const World& world) {
        if (world.tick == 1) hatched = 0;
        hatched += std::ranges::count(world.events, EventKind::Hatched, &Event::kind);
        if (world.events.empty() || world.outcome != Outcome::Playing) return;
        REQUIRE(world.saved + world.lost + std::ssize(world.larvae) == hatched);
    });
}

TEST_CASE_METHOD(Scene, "Fault: a larva that two enemies touch is lost once") {
    addLarva({200, 500});
    addEnemy({210, 500});
    addEnemy({190, 500});
    run(1);
    CHECK(world.lost == 1);
}

TEST_CASE_METHOD(Scene, "Fault: a larva touched as it reaches the forest is saved, and not lost too") {
    addLarva({200, 260});
    addEnemy({210, 270});
    run(1);
    CHECK(world.saved == 1);
    CHECK(world.lost == 0);
}

TEST_CASE("Fault: an enemy never stalls") {
    std::map<int, Vec2> earlierPlaces;
    inManyRounds([&](const World& world) {
        if (world.tick == 1) earlierPlaces.clear();
        for (const Enemy& enemy : world.enemies) {
            if (world.tick % 180 != 0) continue;
            const bool wasShoved = world.tick - enemy.body.touchedTick < 180;
            const auto earlier = earlierPlaces.find(enemy.body.id);
            if (earlier != earlierPlaces.end() && !wasShoved)
                REQUIRE(distance(earlier->second, enemy.body.at) > enemy.speed * 3 / 4);
            earlierPlaces[enemy.body.id] = enemy.body.at;
        }
    });
}

TEST_CASE_METHOD(Scene, "Fault: an enemy gets out of the nook between an obstacle and the bull") {
    addObstacle({640, 450});
    addEnemy({800, 400}, 60);
    run(10 * kStepsPerSecond);
    CHECK(world.enemies[0].body.at.x < 500);
}
