#include "bullwark/burrow/calf.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullwark/burrow/things.hpp"
#include "bullwark/physics/box_sweep.hpp"

namespace bullwark::burrow {

namespace {

constexpr float kCutJumpSpeed = 700;  // Still enough for one tile.
constexpr float kFootfallSpacing = 52;
constexpr float kHardLanding = 500;

/// Keys, a stick, or a pointer held down to one side of the calf or well above it.
Vec2 wayOf(const PlayerInput& input, const Calf& calf) {
    const auto sign = [](float value, float deadZone) {
        return std::abs(value) > deadZone ? std::copysign(1.0F, value) : 0;
    };
    if (!input.point) return {sign(input.steer.x, 0.3F), sign(input.steer.y, 0.75F)};
    const Vec2 offset = kView.toField(*input.point) - calf.box().centre();
    return {sign(offset.x, 12), std::abs(offset.x) < kTile ? sign(offset.y, 50) : 0};
}

std::optional<std::size_t> doorAt(const World& world) {
    const Rect box = world.calf.box();
    for (std::size_t i = 0; i < world.room().doors.size(); ++i) {
        const Rect& door = world.room().doors[i].box;
        if (box.left >= door.left && box.right <= door.right && overlaps(box, door)) return i;
    }
    return std::nullopt;
}

/// Returns how far it got.
float shift(World& world, float distance, float (*sweep)(const Rect&, float, const Rect&)) {
    const Rect box = world.calf.box();
    for (const Rect& solid : world.room().solids) distance = sweep(box, distance, solid);
    for (std::size_t i = 0; i < world.touchedTicks.size(); ++i) {
        const Thing& thing = world.room().things[i];
        if (thing.kind == Kind::Crate && isThere(world, i)) distance = sweep(box, distance, thing.home);
    }
    return distance;
}

void run(World& world, float way) {
    Calf& calf = world.calf;
    if (way != 0 && world.tick - calf.buttTick >= kButtSteps / 2) calf.facing = way;
    const float gone = shift(world, way * kRunSpeed * kStepSeconds, physics::sweepAcross);
    calf.at.x += gone;
    calf.running = way != 0;
    const float walked = std::exchange(calf.walked, calf.walked + std::abs(gone));
    if (calf.groundedTick == world.tick - 1 &&
        std::floor(walked / kFootfallSpacing) != std::floor(calf.walked / kFootfallSpacing)) {
        world.events.push_back({EventKind::Stepped, calf.at});
    }
}

/// How far a lift has moved in this step.
Vec2 shiftOf(const World& world, std::size_t lift) {
    const Rect before = boxOf(world.room().things[lift], static_cast<float>(world.tick - world.roomTick - 1));
    return boxOf(world, lift).centre() - before.centre();
}

/// Shortens a fall to the first ledge, lift or crumbling shelf that the feet were above.
float catchOnLedges(World& world, float distance) {
    Calf& calf = world.calf;
    const Rect box = calf.box();
    const auto catches = [&](const Rect& ledge, float slack) {
        const float gap = ledge.top - box.bottom;
        if (box.right <= ledge.left || box.left >= ledge.right || gap < -slack || gap > distance + slack)
            return false;
        distance = gap;
        return true;
    };
    constexpr float kSlack = 0.02F;
    for (const Rect& ledge : world.room().ledges) catches(ledge, kSlack);
    for (std::size_t i = 0; i < world.touchedTicks.size(); ++i) {
        const Kind kind = world.room().things[i].kind;
        if (kind == Kind::Lift && catches(boxOf(world, i), kSlack + std::abs(shiftOf(world, i).y)))
            calf.lift = i;
        if (kind == Kind::Crumble && isThere(world, i) && catches(boxOf(world, i), kSlack) &&
            world.tick - world.touchedTicks[i] >= kRegrowSteps) {
            world.touchedTicks[i] = world.tick;
        }
    }
    return distance;
}

void fall(World& world) {
    Calf& calf = world.calf;
    const float speed =
        std::exchange(calf.fallSpeed, std::min(calf.fallSpeed + kGravity * kStepSeconds, kFastestFall));
    const float wanted = (speed + calf.fallSpeed) / 2 * kStepSeconds;
    float allowed = shift(world, wanted, physics::sweepDown);
    calf.lift.reset();
    // A lift may carry the calf up or down, though never into a tile.
    if (wanted > 0) allowed = shift(world, catchOnLedges(world, allowed), physics::sweepDown);
    calf.at.y += allowed;
    if (allowed == wanted && !calf.lift) return;

    if (wanted > 0) {
        calf.groundedTick = world.tick;
        if (speed > kHardLanding) {
            calf.landedTick = world.tick;
            world.events.push_back({EventKind::Landed, calf.at});
        }
    }
    calf.fallSpeed = 0;
}

}  // namespace

std::optional<std::size_t> moveCalf(World& world, const PlayerInput& input) {
    Calf& calf = world.calf;
    const Vec2 way = wayOf(input, calf);
    const bool holdsJump = way.y < 0 || input.action;
    if (holdsJump && !calf.holdsJump) {
        calf.jumpAskedTick = world.tick;
        calf.askedByButton = input.action;
    }
    calf.holdsJump = holdsJump;

    if (world.tick - calf.jumpAskedTick <= kGraceSteps && world.tick - calf.groundedTick <= kGraceSteps) {
        calf.jumpAskedTick = kLongAgo;
        if (const auto door = doorAt(world); door && !calf.askedByButton) return door;
        calf.fallSpeed = -kJumpSpeed;
        calf.groundedTick = kLongAgo;
        calf.mayCutJump = true;
        world.events.push_back({EventKind::Jumped, calf.at});
    } else if (calf.mayCutJump && !holdsJump) {
        calf.fallSpeed = std::max(calf.fallSpeed, -kCutJumpSpeed);
    }
    if (input.call && world.tick - calf.buttTick >= kButtSteps) {
        if (way.x != 0) calf.facing = way.x;
        calf.buttTick = world.tick;
        world.events.push_back({EventKind::Butted, calf.at});
    }

    if (calf.lift) calf.at.x += shift(world, shiftOf(world, *calf.lift).x, physics::sweepAcross);
    run(world, way.x);
    fall(world);
    return std::nullopt;
}

}  // namespace bullwark::burrow
