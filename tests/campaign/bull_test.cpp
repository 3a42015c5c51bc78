#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullwark/campaign/bot.hpp"
#include "bullwark/campaign/rewinder.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/meadow.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

TEST_CASE_METHOD(Meadow, "The bull reaches 300 and stops again within an eighth of a second") {
    hold({.steer = {1, 1}}, 7);
    CHECK(length(bull().body.velocity) == about(300, 1));
    wait(7);
    CHECK(length(bull().body.velocity) < 1);
}

TEST_CASE_METHOD(Meadow, "A click is walked to round a wall") {
    level.walls = {{{800, 500}, {800, 900}, kWallRadius}};
    begin();
    hold({.point = world.viewFrom(world.camera).toScreen({1000, 700})}, 1);
    wait(240);
    CHECK(distance(bull().body.at, {1000, 700}) < 15);
}

TEST_CASE_METHOD(Meadow,
                 "An egg stays between the horns round a corner, and rolls on at a stop or a hard turn") {
    addEgg(world, {700, 710}, Shell::Plain);
    hold({.steer = {1, 0}}, 80);
    hold({.steer = {0, 1}}, 40);
    REQUIRE(bull().cradled == world.eggs[0].body.id);
    CHECK(world.eggs[0].body.at.x == about(bull().body.at.x, 3));

    hold({.steer = {0, GENERATE(0.0F, -1.0F)}}, 30);
    CHECK(bull().cradled == kNobody);
    CHECK(distance(world.eggs[0].body.at, bull().body.at) > 95);
}

TEST_CASE_METHOD(Meadow, "An egg that has just been fetched can be swung right round") {
    addEgg(world, {700, 700}, Shell::Plain);
    hold({.steer = {1, 0}}, 16);
    hold({.steer = {-1, 0}}, 60);
    CHECK(bull().cradled != kNobody);
    CHECK(world.eggs[0].body.at.x < bull().body.at.x - 60);
}

TEST_CASE_METHOD(Meadow, "One click fetches an egg, and a later click brings it back") {
    addEgg(world, {900, 700}, Shell::Plain);
    for (const Vec2 place : {Vec2{900, 700}, Vec2{500, 700}}) {
        hold({.point = world.viewFrom(world.camera).toScreen(place)}, 1);
        wait(180);
    }
    CHECK(world.eggs.at(0).body.at.x < 500);
}

TEST_CASE_METHOD(Meadow, "A charge goes as far as its line shows, which grows for 0.6 s") {
    const int steps = GENERATE(1, 18, 36, 200);
    hold({.steer = {1, 0}, .action = true}, steps);
    const float shown = dashLength(world, bull());
    wait(60);
    CHECK(shown == about(165 + 315 * std::min(1.0F, static_cast<float>(steps) / 36), 1));
    CHECK(bull().body.at.x - 600 == about(shown, 30));
}

TEST_CASE_METHOD(Meadow, "A charge hatches a plain egg early, and only rolls a heavy one") {
    const Shell shell = GENERATE(Shell::Plain, Shell::Heavy);
    addEgg(world, {800, 700}, shell);
    charge({1, 0});
    CHECK(world.larvae.size() == (shell == Shell::Plain ? 1 : 0));
}

TEST_CASE_METHOD(Meadow,
                 "One toad bowled into another routs the first, and the blow stops the world for a moment") {
    addRoaming(FoeKind::Toadskin, {760, 700}).act = Act::Full;
    addRoaming(FoeKind::Toadskin, {900, 700}).act = Act::Full;
    hold({.steer = {1, 0}, .action = true}, 20);
    REQUIRE(waitUntil([&] { return world.stillSteps > 0; }));
    const Vec2 at = foe().body.at;
    wait(2);
    CHECK(foe().body.at == at);
    wait(70);
    REQUIRE(world.foes.size() == 1);
    CHECK(foe().act == Act::Stunned);
    CHECK(foe().body.at.x > 1000);
}

TEST_CASE_METHOD(Meadow, "A bellow calls only those in earshot, and takes four seconds to recover") {
    addLarva(world, {800, 700}, 0);
    addLarva(world, {1000, 700}, 0);
    hold({.call = true}, 1);
    CHECK(isFollowing(world, world.larvae[0]));
    CHECK_FALSE(isFollowing(world, world.larvae[1]));
    hold({.call = true}, 239);
    CHECK(std::ranges::count(deeds, DeedKind::Bellowed) == 1);
    hold({.call = true}, 1);
    CHECK(std::ranges::count(deeds, DeedKind::Bellowed) == 2);
}

TEST_CASE_METHOD(Meadow, "A line brought in together multiplies the score") {
    const bool bellows = GENERATE(false, true);
    bull().body.at = {2000, 700};
    for (const float x : {1930.0F, 1870.0F, 1810.0F}) addLarva(world, {x, 700}, 0);
    hold({.call = bellows}, 1);
    hold({.steer = {1, 0}}, 100);
    REQUIRE(waitUntil([&] { return world.saved == 3; }));
    CHECK(world.points == (bellows ? 60 : 30));
}

TEST_CASE("Rewinding and then repeating the same input gives the same hash") {
    const Level level = loadLevel(getAssetsDirectory() / "maps/campaign" /
                                  GENERATE("forest-7.tmx", "marsh-7.tmx", "hollow-8.tmx"));
    World world = newWorld(level, 4);
    Workspace workspace;
    Rewinder rewinder;
    std::vector<PlayerInput> inputs;
    for (int i = 0; i < 2000; ++i) {
        inputs.push_back(goodInput(world, 0));
        rewinder.remember(world);
        step(world, std::span{inputs}.last(1), workspace);
    }
    const std::uint64_t hash = hashOf(world);

    std::size_t steps = 0;
    while (rewinder.stepBack(world)) ++steps;
    CHECK(steps == 300);
    CHECK(world.tick == 1700);
    for (const PlayerInput& input : std::span{inputs}.last(steps))
        step(world, std::span{&input, 1}, workspace);
    CHECK(hashOf(world) == hash);

    rewinder.remember(world);
    CHECK_FALSE(rewinder.stepBack(world));
    rewinder.refill(1);
    CHECK(rewinder.stepBack(world));
}

TEST_CASE_METHOD(Meadow, "Bulls that run apart are all kept on the screen") {
    const std::array<PlayerInput, 4> inputs{
        {{.steer = {1, 0}}, {.steer = {-1, 0}}, {.steer = {0, 1}}, {.steer = {0, -1}}}};
    for (int i = 0; i < 600; ++i) {
        step(world, inputs, workspace);
        const auto isInSight = [&](const Bull& each) {
            return kScreen.contains(world.viewFrom(world.camera).toScreen(each.body.at));
        };
        REQUIRE(std::ranges::all_of(world.bulls, isInSight));
    }
    CHECK(world.bulls.size() == 4);
}
