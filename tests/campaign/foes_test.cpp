#include <array>
#include <utility>
#include <vector>

#include "bullwark/campaign/props.hpp"
#include "support/catch.hpp"
#include "support/meadow.hpp"

using namespace bullwark;
using namespace bullwark::campaign;

namespace {

constexpr std::array kEnemies{FoeKind::Toadskin, FoeKind::Barkskin, FoeKind::Worm,
                              FoeKind::Ghost,    FoeKind::Spider,   FoeKind::Raven};

/// An enemy with something to hunt, well away from the bull.
struct Hunt : Meadow {
    void setOn(FoeKind kind) {
        bull().body.at = {100, 1300};
        addRoaming(kind, {1100, 700});
        if (kind == FoeKind::Spider) {
            addEgg(world, {900, 700}, Shell::Cold);
        } else {
            addLarva(world, {800, 700}, 0);
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Hunt, "Every enemy tells for at least 0.6 s, and its catch lives for 4 s") {
    const FoeKind kind = GENERATE(from_range(kEnemies));
    CAPTURE(kFoeNames.at(std::to_underlying(kind)));
    setOn(kind);
    int toldTick = kLongAgo;
    REQUIRE(waitUntil([&] {
        if (foe().act == Act::Telling) toldTick = foe().actTick;
        return foe().held.has_value();
    }));
    CHECK(toldTick > 0);
    CHECK(world.stepsSince(toldTick) >= 36);
    wait(239);
    CHECK(world.lost == 0);
    wait(1);
    CHECK(world.lost == 1);
}

TEST_CASE_METHOD(Hunt, "Every enemy has an answer that frees its catch") {
    const FoeKind kind = GENERATE(from_range(kEnemies));
    CAPTURE(kFoeNames.at(std::to_underlying(kind)));
    setOn(kind);
    REQUIRE(waitUntil([&] { return foe().held.has_value(); }));
    if (kind == FoeKind::Raven || kind == FoeKind::Ghost) {
        bull().body.at = foe().body.at - Vec2{200, 0};
        hold({.call = true}, 2);
    } else {
        chargeAt(foe().body.at);
    }
    CHECK(world.eggs.size() + world.larvae.size() == 1);
    CHECK(hasSeen(DeedKind::Freed));
}

TEST_CASE_METHOD(Meadow, "A newborn larva is safe for a second") {
    addLarva(world, {1000, 700}, 0);
    CHECK(nearestPrey(world, {}) == nullptr);
    wait(60);
    CHECK(nearestPrey(world, {}) != nullptr);
}

TEST_CASE_METHOD(Hunt, "A bull on the line blocks a toad's tongue") {
    setOn(FoeKind::Toadskin);
    REQUIRE(waitUntil([&] { return foe().act == Act::Telling; }));
    bull().body.at = lerp(foe().body.at, foe().aim, 0.4F);
    wait(kTellSteps + 2);
    CHECK(hasSeen(DeedKind::Lashed));
    CHECK_FALSE(foe().held);
}

TEST_CASE_METHOD(Meadow, "Walking shoves a toad, but neither a barkskin nor a ghost") {
    const FoeKind kind = GENERATE(FoeKind::Toadskin, FoeKind::Barkskin, FoeKind::Ghost);
    addRoaming(kind, {700, 700}).act = Act::Full;
    hold({.steer = {1, 0}}, 60);
    CHECK((foe().body.at.x > 740) == (kind == FoeKind::Toadskin));
}

TEST_CASE_METHOD(Meadow, "A bowled boulder routs a barkskin at one blow") {
    level.props = {{PropKind::Boulder, {750, 700}}};
    begin();
    addRoaming(FoeKind::Barkskin, {1000, 700}).act = Act::Full;
    charge({1, 0}, 10);
    wait(90);
    CHECK(world.foes.empty());
}

TEST_CASE_METHOD(Hunt, "A spider misses an egg that has been moved") {
    setOn(FoeKind::Spider);
    REQUIRE(waitUntil([&] { return foe().act == Act::Telling; }));
    world.eggs[0].body.at.x += 80;
    wait(kSpiderTellSteps + 1);
    CHECK(foe().act == Act::Striking);
    CHECK(world.eggs.size() == 1);
}

TEST_CASE_METHOD(Meadow, "A firefly's light thins a ghost") {
    addRoaming(FoeKind::Ghost, {1000, 700});
    world.fireflies = {{{1000, 720}, {1000, 720}}};
    wait(1);
    CHECK(foe().health == 1);
}

TEST_CASE_METHOD(Meadow, "A boulder hurts the toad king only while he gapes") {
    const bool gapes = GENERATE(false, true);
    level.props = {{PropKind::Boulder, {750, 700}}};
    begin();
    addRoaming(FoeKind::ToadKing, {1000, 700}).act = gapes ? Act::Striking : Act::Roaming;
    charge({1, 0}, 10);
    CHECK(level.bossHealth - foe().health == (gapes ? 1 : 0));
}

TEST_CASE_METHOD(Meadow, "The elder is hurt by rushing into a stone, which breaks") {
    level.props = {{PropKind::Stone, {700, 700}}};
    begin();
    addRoaming(FoeKind::Elder, {1000, 700}).actTick = -1000;
    REQUIRE(waitUntil([&] { return foe().health < level.bossHealth; }));
    CHECK_FALSE(isWhole(world, world.props[0]));
}

TEST_CASE_METHOD(Meadow, "The spider queen is hurt by being charged into a pod") {
    level.props = {{PropKind::Pod, {1050, 700}}};
    begin();
    addRoaming(FoeKind::SpiderQueen, {800, 700});
    charge({1, 0}, 10);
    wait(30);
    CHECK(foe().health == level.bossHealth - 1);
}

TEST_CASE_METHOD(Meadow, "An enemy's coming is shown first, and more players bring more of them") {
    level.lairs = {{.at = {2000, 300}, .everySteps = 120, .most = 2}};
    const std::size_t players = GENERATE(1U, 3U);
    begin();
    const std::vector<PlayerInput> inputs(players);
    step(world, inputs, workspace);
    CHECK(foe().act == Act::Entering);
    for (int i = 0; i < 900; ++i) step(world, inputs, workspace);
    CHECK(world.foes.size() == players + 1);
}
