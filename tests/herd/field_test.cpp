#include <algorithm>
#include <set>
#include <utility>

#include "support/scene.hpp"

using namespace bullwark;
using namespace bullwark::herd;

TEST_CASE("A round starts with the bull at the centre, and nothing scored") {
    const World world = newWorld(3);
    CHECK(world.player.body.at == Vec2{640, 360});
    CHECK(world.player.body.radius == 30);
    CHECK(world.saved + world.lost == 0);
    CHECK(world.eggs.empty());
}

TEST_CASE("Obstacles stand in their area, 230 apart, clear of the bull, each with its own look") {
    int withFourOrFive = 0;
    std::set<int> allLooks;
    for (Seed seed = 0; seed < 200; ++seed) {
        const World world = newWorld(seed);
        std::set<int> looks;
        for (const Obstacle& obstacle : world.obstacles) {
            REQUIRE(obstacle.body.radius == 40);
            REQUIRE(Rect{125, 380, 1155, 600}.contains(obstacle.body.at));
            REQUIRE(distance(obstacle.body.at, {640, 360}) >= 70);
            REQUIRE(looks.insert(obstacle.look).second);
            for (const Obstacle& other : world.obstacles) {
                if (&other != &obstacle) REQUIRE(distance(obstacle.body.at, other.body.at) >= 230);
            }
        }
        withFourOrFive += looks.size() == 4 || looks.size() == 5 ? 1 : 0;
        allLooks.merge(looks);
    }
    CHECK(withFourOrFive > 140);
    CHECK(allLooks.size() == 12);
}

TEST_CASE("Five enemies wait beyond the right edge, of two equally likely families with four looks each") {
    int toadskins = 0;
    std::set<std::pair<Family, int>> looks;
    for (Seed seed = 0; seed < 200; ++seed) {
        const World world = newWorld(seed);
        REQUIRE(world.enemies.size() == 5);
        for (const Enemy& enemy : world.enemies) {
            REQUIRE(enemy.body.radius == 30);
            REQUIRE(Rect{1430, 260, 2100, 720}.contains(enemy.body.at));
            REQUIRE(enemy.speed == about(120, 90));
            toadskins += enemy.family == Family::Toadskin ? 1 : 0;
            looks.emplace(enemy.family, enemy.look);
        }
    }
    CHECK(toadskins == Approx(500).margin(50));
    CHECK(looks.size() == 8);
}

TEST_CASE_METHOD(Scene, "An enemy walks left at its speed") {
    addEnemy({1000, 600}, 150);
    run(60);
    CHECK(world.enemies[0].body.at == Vec2{850, 600});
}

TEST_CASE_METHOD(Scene, "An enemy that leaves comes round again in a new lane with a new look") {
    addEnemy({0, 600}, 120);
    for (int trip = 0; trip < 50; ++trip) {
        world.enemies[0].body.at.x = -69;
        const Enemy before = world.enemies[0];
        run(1);
        const Enemy& after = world.enemies[0];
        REQUIRE(Rect{1430, 260, 2100, 720}.contains(after.body.at));
        REQUIRE(after.body.at.y != before.body.at.y);
        REQUIRE(after.body.before == after.body.at);  // Or it would be drawn streaking across the field.
        REQUIRE((after.family != before.family || after.look != before.look));
        REQUIRE(after.speed == 120);
        REQUIRE(after.body.id == before.body.id);
    }
}

TEST_CASE_METHOD(Scene, "One egg is laid each second while there are fewer than five") {
    world.tuning.maxEggs = Tuning{}.maxEggs;
    for (std::size_t second = 1; second <= 8; ++second) {
        run(59);
        REQUIRE(world.eggs.size() == std::min<std::size_t>(second - 1, 5));
        run(1);
        REQUIRE(world.eggs.size() == std::min<std::size_t>(second, 5));
    }
    for (const Egg& egg : world.eggs) {
        CHECK(egg.body.radius == 40);
        CHECK(Rect{80, 260, 1200, 640}.contains(egg.body.at));
    }
}
