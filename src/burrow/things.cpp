#include "bullwark/burrow/things.hpp"

#include <algorithm>
#include <cmath>

namespace bullwark::burrow {

namespace {

constexpr float kHornReach = 44;
constexpr int kHornsOutSteps = 10;
constexpr float kDraughtPush = 6400;

void touch(World& world, std::size_t thing, EventKind event) {
    world.touchedTicks[thing] = world.tick;
    world.events.push_back({event, boxOf(world, thing).centre()});
}

void launch(Calf& calf, float speed) {
    calf.fallSpeed = -speed;
    calf.groundedTick = kLongAgo;
    calf.mayCutJump = false;
}

bool isButted(const World& world, const Rect& box) {
    const Calf& calf = world.calf;
    const Rect horns = calf.box().moved({calf.facing * kHornReach, 0});
    return world.tick - calf.buttTick < kHornsOutSteps && box.intersection(horns).height() > 1 &&
           overlaps(horns, box);
}

/// Returns whether the calf is hurt.
bool meet(World& world, std::size_t index) {
    Calf& calf = world.calf;
    const Kind kind = world.room().things[index].kind;
    const Rect box = boxOf(world, index);
    if ((kind == Kind::Toad || kind == Kind::Spider || kind == Kind::Crate) && isButted(world, box)) {
        touch(world, index, kind == Kind::Crate ? EventKind::Smashed : EventKind::Bopped);
        return false;
    }
    if (!overlaps(calf.box(), box)) return false;

    if (kind == Kind::Egg) {
        touch(world, index, EventKind::Found);
        world.carriesEgg = true;
        world.foundTick = world.tick;
    } else if (kind == Kind::Spring && calf.fallSpeed >= 0) {
        touch(world, index, EventKind::Sprang);
        launch(calf, kSpringSpeed);
    } else if (kind == Kind::Draught && calf.fallSpeed > -kDraughtSpeed) {
        launch(calf, std::min(kDraughtSpeed, kDraughtPush * kStepSeconds - calf.fallSpeed * 0.9F));
    } else if (kind == Kind::Toad && calf.before.y <= box.top + 4) {
        touch(world, index, EventKind::Bopped);
        launch(calf, kBounceSpeed);
    } else {
        return kind == Kind::Toad || kind == Kind::Spider;
    }
    return false;
}

}  // namespace

Rect boxOf(const Thing& thing, float steps) {
    if (thing.travel == Vec2{}) return thing.home;
    const float turns =
        (steps + static_cast<float>(thing.headStartSteps)) / static_cast<float>(thing.periodSteps);
    const float share = thing.kind == Kind::Toad ? 1 - std::abs(2 * (turns - std::floor(turns)) - 1)
                                                 : (1 - sineOfTurns(turns + 0.25F)) / 2;
    return thing.home.moved(thing.travel * share);
}

Rect boxOf(const World& world, std::size_t thing) {
    return boxOf(world.room().things[thing], static_cast<float>(world.tick - world.roomTick));
}

bool isThere(const World& world, std::size_t thing) {
    const int touched = world.touchedTicks[thing];
    if (touched == kLongAgo) return true;
    const Kind kind = world.room().things[thing].kind;
    const int since = world.tick - touched;
    return kind == Kind::Spring ||
           (kind == Kind::Crumble && (since < kCrumbleSteps || since >= kRegrowSteps));
}

bool meetThings(World& world) {
    bool hurt = false;
    for (std::size_t i = 0; i < world.touchedTicks.size(); ++i) {
        if (isThere(world, i) && meet(world, i)) hurt = true;
        if (world.room().things[i].kind == Kind::Crumble &&
            world.tick - world.touchedTicks[i] == kCrumbleSteps) {
            world.events.push_back({EventKind::Crumbled, boxOf(world, i).centre()});
        }
    }
    return hurt;
}

}  // namespace bullwark::burrow
