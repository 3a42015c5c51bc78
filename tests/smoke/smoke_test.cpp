#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include "bullwark/smoke/enemies.hpp"
#include "bullwark/smoke/player.hpp"
#include "bullwark/smoke/rules.hpp"
#include "bullwark/smoke/stages.hpp"
#include "support/catch.hpp"

using namespace bullwark;
using namespace bullwark::smoke;

namespace {

/// A round in which nothing enters by itself for the first 13 s.
struct Sea {
    std::array<Stage, 1> stages{Stage{.entrySteps = 100'000, .deck = singleRound()[0].deck}};
    World world = newWorld(stages, 1);

    Sea() { world.stageSteps = 1; }

    void run(int steps, const PlayerInput& input = {}) {
        for (int i = 0; i < steps; ++i) step(world, input);
    }
    void shootDown(Kind kind) {
        addEnemy(world, kind, {700, 200});
        for (int i = 0; i < speciesOf(kind).lives; ++i) world.shots.push_back({world.nextId++, {700, 200}});
        run(1);
    }
    void ram(Kind kind) {
        addEnemy(world, kind, world.player.at);
        run(1);
    }
    auto count(Kind kind) const { return std::ranges::count(world.enemies, kind, &Enemy::kind); }
};

int wins(std::span<const Stage> stages, bool good, Seed rounds) {
    int won = 0;
    for (Seed seed = 1; seed <= rounds; ++seed) {
        World world = newWorld(stages, seed);
        while (world.outcome == Outcome::Playing) step(world, good ? goodInput(world) : PlayerInput{});
        won += world.outcome == Outcome::Won ? 1 : 0;
    }
    return won;
}

}  // namespace

TEST_CASE_METHOD(Sea, "The seahorse moves up and down at 180, and may go half off the field") {
    CHECK(world.player.box().left == 20);
    run(60, {.steer = {0, -1}});
    CHECK(world.player.at == Vec2{80, 70});
    run(60, {.steer = {0, -1}});
    CHECK(world.player.box().top == -95);
    run(300, {.aim = Vec2{600, 720}});
    CHECK(world.player.box().bottom == 595);
}

TEST_CASE_METHOD(Sea, "A shot flies from the snout at 180, and is spent at 80% of the width") {
    run(1, {.fire = true});
    CHECK(world.player.ammo == 19);
    run(60);
    CHECK(world.shots.at(0).at == Vec2{320, 204});
    run(160);
    CHECK(world.shots.size() == 1);
    run(1);
    CHECK(world.shots.empty());
}

TEST_CASE_METHOD(Sea, "Ammunition gains 1 every 0.35 s up to 50, and holding fire spends it") {
    run(20);
    CHECK(world.player.ammo == 20);
    run(1);
    CHECK(world.player.ammo == 21);
    run(700);
    CHECK(world.player.ammo == 50);
    world.player.ammo = 3;
    world.player.reloadSteps = -1000;
    run(50, {.firing = true});
    CHECK(world.shots.size() == 3);
    CHECK(world.player.ammo == 0);
}

TEST_CASE("Enemies enter every 2 s above the ground, in their shares and at their speeds") {
    for (Seed seed = 0; seed < 20; ++seed) {
        World world = newWorld(singleRound(), seed);
        std::map<Kind, int> counts;
        for (int i = 0; i < 20 * kStepsPerSecond; ++i) {
            step(world, {});
            for (const Enemy& enemy : std::exchange(world.enemies, {})) {
                if (enemy.kind == Kind::Moonfish) continue;
                REQUIRE(i % 120 == 0);
                REQUIRE((enemy.box().top >= 0 && enemy.box().bottom <= kGroundY));
                REQUIRE(enemy.speed == (enemy.kind == Kind::Hive ? about(48, 36) : about(75, 45)));
                REQUIRE((enemy.before.x - enemy.at.x) * 60 == about(enemy.speed + 60));
                ++counts[enemy.kind];
            }
        }
        REQUIRE(counts == std::map<Kind, int>{
                              {Kind::Angler1, 3}, {Kind::Angler2, 3}, {Kind::Lucky, 3}, {Kind::Hive, 1}});
    }
}

TEST_CASE_METHOD(
    Sea, "Each shot takes a life and a gear, and a wreck gives its points, as many gears, and a blast") {
    const auto [kind, lives, points] = GENERATE(table<Kind, int, int>({{Kind::Angler1, 5, 5},
                                                                       {Kind::Angler2, 6, 6},
                                                                       {Kind::Lucky, 5, 15},
                                                                       {Kind::Hive, 20, 20},
                                                                       {Kind::Drone, 3, 3}}));
    shootDown(kind);
    CHECK(count(kind) == 0);
    CHECK(world.score == points);
    CHECK(std::ssize(world.gears) == lives + points);
    CHECK(std::ranges::count_if(world.particles.all, [](const Particle& p) {
              return p.clip.starts_with("smoke/blast") && p.life == 16;
          }) == 1);
    CHECK(world.player.powerSteps == 0);
}

TEST_CASE_METHOD(Sea, "Gears fly, bounce twice, and fall away") {
    shootDown(Kind::Angler2);
    for (const Gear& gear : world.gears) {
        CHECK(Rect{-180, -900, 180, 0}.contains(gear.velocity));
        CHECK(gear.floor == about(400, 40));
        CHECK(gear.scale == about(0.75F, 0.25F));
    }
    while (!world.gears.empty()) {
        for (const Gear& gear : world.gears) REQUIRE((gear.at.y < 480 || gear.bounces == 2));
        run(1);
        REQUIRE(world.tick < 300);
    }
}

TEST_CASE_METHOD(Sea, "A hive that is shot down lets out five drones across its body") {
    shootDown(Kind::Hive);
    CHECK(count(Kind::Drone) == 5);
    for (const Enemy& drone : world.enemies) {
        CHECK(Rect::around({700, 200}, {400, 227}).contains(drone.at));
        CHECK(drone.speed == about(156, 126));
    }
}

TEST_CASE_METHOD(Sea, "A rammed hive costs a point, and lets out no drones") {
    ram(Kind::Hive);
    CHECK(world.enemies.empty());
    CHECK(world.score == -1);
}

TEST_CASE_METHOD(Sea, "The power-up fills the ammunition, adds 6 a second and a free shot, and lasts 10 s") {
    ram(Kind::Lucky);
    CHECK(world.score == 0);
    CHECK(world.player.ammo == 50);
    run(60);
    CHECK(world.player.ammo == 56);
    run(1, {.fire = true});
    CHECK(world.shots.size() == 2);
    CHECK(world.player.ammo == 55);
    run(538);
    CHECK(world.player.powerSteps == 1);
}

TEST_CASE_METHOD(Sea, "A second power-up starts afresh, and never lowers the ammunition") {
    ram(Kind::Lucky);
    run(300);
    ram(Kind::Lucky);
    CHECK(world.player.ammo == 80);
    CHECK(world.player.powerSteps == 600);
}

TEST_CASE_METHOD(Sea, "A moonfish gives the power-up if it is shot before it swims away") {
    addEnemy(world, Kind::Moonfish, {1075, 375});
    run(8 * kStepsPerSecond);
    CHECK(count(Kind::Moonfish) == 0);
    CHECK(world.player.powerSteps == 0);
    shootDown(Kind::Moonfish);
    CHECK(world.player.powerSteps == 600);
}

TEST_CASE_METHOD(Sea, "A round lasts 30 s and is won with more than 80, and then nothing scores or enters") {
    const int score = GENERATE(80, 81);
    stages[0].entrySteps = 120;
    world.stageSteps = 1798;
    world.score = score;
    run(1);
    CHECK(world.outcome == Outcome::Playing);
    run(1);
    CHECK(world.outcome == (score > 80 ? Outcome::Won : Outcome::Lost));
    shootDown(Kind::Hive);
    ram(Kind::Drone);
    run(300);
    CHECK(world.score == score);
    CHECK(world.enemies.empty());
}

TEST_CASE("In Smoke Sea the good bot wins at least 80% of rounds, and the idle bot none") {
    CHECK(wins(singleRound(), true, 100) >= 80);
    CHECK(wins(singleRound(), false, 100) == 0);
}

TEST_CASE("The voyage can be won, and not by idling") {
    CHECK(wins(voyage(), true, 10) >= 5);
    CHECK(wins(voyage(), false, 10) == 0);
}
