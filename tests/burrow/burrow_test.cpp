#include <algorithm>
#include <string>

#include "bullwark/burrow/bot.hpp"
#include "bullwark/burrow/rules.hpp"
#include "bullwark/burrow/things.hpp"
#include "bullwark/core/random.hpp"
#include "bullwark/physics/box_sweep.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace bullwark;
using namespace bullwark::burrow;

namespace {

constexpr float kFloor = 512;
constexpr PlayerInput kRight{.steer = {1, 0}};
constexpr PlayerInput kUp{.steer = {0, -1}};

struct Cave {
    Level level{{.start = {200, kFloor}, .solids = {{0, kFloor, 1024, 576}}}};
    Room& room = level.front();
    World world;

    void begin() {
        world = newWorld(level);
        hold({}, 1);
    }

    void hold(const PlayerInput& input, int steps) {
        for (int i = 0; i < steps; ++i) step(world, input);
    }

    /// Returns the highest that the feet came.
    float jump(int heldSteps) {
        float highest = kFloor;
        for (int i = 0; i < 60; ++i) {
            step(world, i < heldSteps ? kUp : PlayerInput{});
            highest = std::min(highest, world.calf.at.y);
        }
        return kFloor - highest;
    }
};

}  // namespace

TEST_CASE_METHOD(Cave, "The calf runs at 300, and keeps its facing") {
    begin();
    hold({.steer = {-1, 0}}, 30);
    hold({}, 5);
    CHECK(world.calf.at == Vec2{50, kFloor});
    CHECK(world.calf.facing == -1);
}

TEST_CASE_METHOD(Cave, "A held jump rises by 1500 squared over twice 3600, and a tap clears one tile") {
    begin();
    CHECK(jump(60) == about(312.5F, 0.1F));
    hold({}, 1);
    const float hop = jump(1);
    CHECK(hop > 64);
    CHECK(hop < 128);
}

TEST_CASE_METHOD(Cave, "There is no second jump at the top of the first") {
    begin();
    hold(kUp, 24);
    hold({}, 1);
    hold(kUp, 3);
    CHECK(world.calf.fallSpeed > 0);
}

TEST_CASE_METHOD(Cave, "A ceiling stops a jump, and is no ground to jump from") {
    room.solids.push_back({0, 320, 1024, 384});
    begin();
    CHECK(jump(60) == about(128 - 53));
    CHECK(world.calf.groundedTick == world.tick);
}

TEST_CASE_METHOD(Cave, "A jump still counts just after a ledge, and just before a landing") {
    room.solids = {{0, kFloor, 200, 576}};
    const int late = GENERATE(3, 12);
    begin();
    hold(kRight, 5 + late);
    hold(kUp, 1);
    CHECK((world.calf.fallSpeed < 0) == (late == 3));

    room.solids = {{0, kFloor, 1024, 576}};
    begin();
    hold(kUp, 45);
    hold({}, 2);
    hold(kUp, 6);
    CHECK(world.calf.fallSpeed < -1200);
}

TEST_CASE_METHOD(Cave, "A ledge is passed from below and stood on from above") {
    room.ledges = {{100, 320, 300, 336}};
    begin();
    jump(60);
    CHECK(world.calf.at.y == 320);
}

TEST_CASE_METHOD(Cave, "Meeting a corner exactly, the calf goes sideways first and so lands on it") {
    room.solids.push_back({320, 448, 384, kFloor});
    begin();
    world.calf = {.at = {295, 448}, .fallSpeed = 300};
    hold(kRight, 1);
    CHECK(world.calf.at == Vec2{300, 448});
}

TEST_CASE("No box passes through a solid at any speed") {
    Random random(3);
    const Rect solid{0, 0, 64, 64};
    for (int i = 0; i < 1000; ++i) {
        const Rect above = standingAt(random.pointIn({-20, -5000, 84, 0}), kCalfSize);
        const float wanted = random.in({0, 100'000});
        REQUIRE(physics::sweepDown(above, wanted, solid) == std::min(wanted, -above.bottom));
    }
}

TEST_CASE("No play of any shipped room ever leaves the calf inside a tile") {
    const Level level = loadLevel(getAssetsDirectory() / "maps/burrow/room-01.tmx").rooms;
    REQUIRE(level.size() == 12);
    Random random(8);
    for (std::size_t room = 0; room < level.size(); ++room) {
        World world = newWorld(level, room);
        PlayerInput input;
        for (int i = 0; i < 3000; ++i) {
            if (random.below(12) == 0)
                input = {.steer = {static_cast<float>(random.below(3) - 1), 0},
                         .action = random.below(2) == 0,
                         .call = random.below(5) == 0};
            step(world, input);
            const Rect inner = Rect::around(world.calf.box().centre(), kCalfSize - Vec2{0.1F, 0.1F});
            if (std::ranges::any_of(world.room().solids,
                                    [&](const Rect& solid) { return overlaps(inner, solid); }))
                FAIL("room " << room << ", step " << i);
        }
    }
}

TEST_CASE_METHOD(Cave, "Up enters a door only from wholly within its width, and then input stops") {
    const float left = GENERATE(175.0F, 176.0F);
    room.doors = {{.box = {left, 384, left + 128, kFloor}, .room = 1, .arrival = {800, kFloor}}};
    level.push_back(room);
    begin();
    hold(kUp, 1);
    REQUIRE((world.phase == Phase::Entering) == (left == 175));
    if (world.phase != Phase::Entering) return;

    int openings = 0;
    for (int i = 0; i < kEnteringSteps; ++i) {
        openings += static_cast<int>(std::ranges::count(world.events, EventKind::Opened, &Event::kind));
        step(world, {.steer = {-1, i % 2 == 0 ? -1.0F : 0}});
    }
    CHECK(openings == 1);
    CHECK(world.roomIndex == 1);
    CHECK(world.calf.at == Vec2{800, kFloor});
}

TEST_CASE_METHOD(Cave, "A locked door waits for the egg, which a tumble puts back") {
    room.doors = {{.box = {128, 384, 320, kFloor}, .locked = true, .finishes = true}};
    room.things = {{Kind::Egg, standingAt({280, kFloor}, {44, 56})}};
    room.hazards = {{400, 480, 440, kFloor}};
    begin();
    hold(kUp, 1);
    CHECK(world.phase == Phase::Playing);

    hold(kRight, 36);
    hold({}, kHurtSteps + kArrivingSteps + 2);
    CHECK(world.tumbles == 1);
    CHECK(isThere(world, 0));

    hold(kRight, 10);
    hold(kUp, kEnteringSteps + 1);
    CHECK(world.outcome == Outcome::Won);
    CHECK(world.eggs == 1);
}

TEST_CASE_METHOD(Cave, "A butt clears a toad or a crate that walking does not") {
    const Kind kind = GENERATE(Kind::Toad, Kind::Crate);
    const bool butts = GENERATE(false, true);
    room.things = {{kind, standingAt({280, kFloor}, {46, 40})}};
    begin();
    hold({.call = butts}, 1);
    hold(kRight, 30);
    CHECK((world.calf.at.x == 350) == butts);
}

TEST_CASE("The good bot brings every egg out of the burrow, and the last room leads to the first") {
    const Level level = loadLevel(getAssetsDirectory() / "maps/burrow/room-01.tmx").rooms;
    World world = newWorld(level);
    Pathfinder bot;
    while (world.outcome == Outcome::Playing && world.tick < 20'000) step(world, bot.next(world));
    CHECK(world.outcome == Outcome::Won);
    CHECK(world.eggs == 12);
    CHECK(world.tumbles == 0);
    CHECK(world.roomIndex == 0);
}

TEST_CASE_METHOD(MapFolder, "A room that cannot be played is told why") {
    const std::string start = object("Start", 100, 512);
    const std::string door = object("door", 500, 512);
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {tmx("", 20, 9), "a room is 16 x 9"},
        {tmx(start + door), "layer named 'collisions'"},
        {bareRoom(door), "class 'start'"},
        {bareRoom(start), "class 'door'"},
        {bareRoom(object("start", 100, 570) + door), "inside a solid tile"},
        {bareRoom(start + door + object("dragon", 5, 5, R"(id="9")")), "object 9 ('dragon')"},
        {bareRoom(start + object("door", 500, 512, "", properties({{"to", "nowhere"}}))), "nowhere.tmx"},
        {bareRoom(start + object("door", 500, 512, "", properties({{"start", "{}"}}))),
         "no start named '{}'"},
        {bareRoom(start + object("door", 500, 512, "", properties({{"locked", "true"}}))), "no egg"},
        {bareRoom(start + door + object("lift", 300, 300, "", properties({{"seconds", "fast"}}))),
         "'seconds' is 'fast'"},
    }));
    CHECK_THROWS_WITH(loadLevel(save(text)), mentions("map.tmx: ") && mentions(cause));
}
