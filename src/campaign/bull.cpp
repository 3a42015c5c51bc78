#include "bullwark/campaign/bull.hpp"

#include <algorithm>
#include <cmath>

#include "bullwark/campaign/bellow.hpp"
#include "bullwark/campaign/brood.hpp"
#include "bullwark/campaign/ground.hpp"
#include "bullwark/campaign/perks.hpp"

namespace bullwark::campaign {

namespace {

constexpr float kStrength = 2800;
constexpr Range kDashLength{165, 480};
constexpr float kHornCosine = 0.866F;  // Of 30 degrees to each side.
constexpr float kHardTurnCosine = -0.75F;
// An egg is mostly fetched from the far side, so for this long the bull may swing right round with it.
constexpr int kPivotSteps = 55;
constexpr float kCradleSlack = 46;
constexpr float kArrived = 10;
constexpr int kBellowGraceSteps = 10;

/// Turns a unit vector toward another by a small angle, given as its tangent.
Vec2 turned(Vec2 from, Vec2 to, float tangent) {
    const float aside = dot(perpendicular(from), to);
    if (dot(from, to) > 0 && std::abs(aside) <= tangent) return to;
    return direction(from + perpendicular(from) * std::copysign(tangent, aside));
}

/// Zero for standing still.
Vec2 wishOf(World& world, Bull& bull, const PlayerInput& input) {
    if (input.point) {
        const Vec2 place = world.level->walkable.clamp(world.viewFrom(world.camera).toField(*input.point));
        if (distance(place, bull.target.value_or(bull.body.at)) > 80)
            world.events.push_back({herd::EventKind::Targeted, place});
        bull.target = place;
    }
    const float left = distance(bull.target.value_or(bull.body.at), bull.body.at);
    // A target inside something solid is given up once the bull has come to a halt beside it.
    const bool isBlocked = left < 120 && bull.walks && !input.point && length(bull.body.velocity) < 20;
    if (input.steer != Vec2{} || left < kArrived || isBlocked) bull.target.reset();
    if (bull.target)
        return world.level->routes.wayTo(bull.body.at, *bull.target) *
               std::min(1.0F, left / (bull.cradled == kNobody ? 30.0F : 70.0F));
    return input.steer == Vec2{} ? Vec2{} : direction(input.steer);
}

/// Returns the share of its speed that the load leaves the bull.
float cradle(World& world, Bull& bull, float reach) {
    const auto liesBetweenHorns = [&](const Egg& egg) {
        return overlaps(bull.body.circle(), egg.body.circle(), reach) &&
               dot(direction(egg.body.at - bull.body.at), bull.heading) > kHornCosine &&
               !isCradled(world, egg);
    };
    Egg* egg = findById(world.eggs, bull.cradled);
    if (egg == nullptr) {
        egg = nearest(world.eggs, bull.body.at, liesBetweenHorns);
        bull.cradledTick = world.tick;
    }
    bull.cradled = kNobody;
    if (egg == nullptr) return 1;

    const Vec2 toHorns = bull.body.at + bull.heading * (bull.body.radius + egg->body.radius) - egg->body.at;
    if (length(toHorns) > kCradleSlack) return 1;  // It has caught on something.
    bull.cradled = egg->body.id;
    egg->body.velocity = bull.body.velocity + toHorns * 22;
    return egg->shell == Shell::Heavy ? 0.5F : 0.9F;
}

void walk(World& world, Bull& bull, const PlayerInput& input) {
    const Vec2 wish = wishOf(world, bull, input);
    // Setting off picks up an egg that lies just ahead, so that one click can fetch it and the next bring it
    // home. One that has been set down by a fire is meant to stay.
    if (!bull.walks && wish != Vec2{} && !isWarm(world, bull.body.at + bull.heading * (2 * kBullRadius)))
        cradle(world, bull, kCradleSlack / 2);
    bull.walks = wish != Vec2{};
    const float straightness = dot(direction(wish), bull.heading);
    const bool turnsHard = straightness < kHardTurnCosine && world.stepsSince(bull.cradledTick) > kPivotSteps;
    if (!bull.walks || turnsHard) bull.cradled = kNobody;
    if (!bull.walks) {
        drive(world, bull.body, {}, kStrength);
        return;
    }
    // With an egg in its horns it turns in an arc, and goes the way that it faces.
    const bool laden = bull.cradled != kNobody;
    bull.heading = turned(bull.heading, direction(wish), laden ? 0.13F : 0.6F);
    const float pace = cradle(world, bull, 8);
    drive(
        world, bull.body,
        (laden ? bull.heading * (length(wish) * std::max(0.25F, straightness)) : wish) * (kWalkSpeed * pace),
        kStrength);
}

void windUp(World& world, Bull& bull, const PlayerInput& input) {
    if (input.steer != Vec2{}) {
        // Turning smoothly lets eight keys aim between their directions.
        bull.heading = turned(bull.heading, direction(input.steer), bull.moveSteps < 4 ? 2 : 0.09F);
    } else if (input.aim) {
        bull.heading = direction(world.viewFrom(world.camera).toField(*input.aim) - bull.body.at);
    }
    drive(world, bull.body, {}, kStrength);
    bull.moveSteps = std::min(bull.moveSteps + 1, kWindUpSteps);
    if (input.action) return;

    bull.moveSteps = static_cast<int>(dashLength(world, bull) / kDashSpeed * kStepsPerSecond);
    bull.move = Move::Dash;
    bull.body.velocity = bull.heading * kDashSpeed;
    world.note(DeedKind::Dashed, bull.body.at);
    if (world.has(Perk::Stampede)) world.stampedeTick = world.tick;
}

void dash(World& world, Bull& bull) {
    const Vec2 wanted = bull.heading * kDashSpeed;
    const bool crashed = dot(bull.body.velocity, bull.heading) < 0.5F * kDashSpeed;
    if (crashed) world.note(DeedKind::Crashed, bull.body.at + bull.heading * bull.body.radius);
    if (crashed && world.has(Perk::Ricochet)) {
        const Vec2 normal = direction(bull.body.velocity - wanted);
        bull.heading = direction(bull.heading - normal * (2 * dot(bull.heading, normal)));
        bull.moveSteps += bull.moveSteps > 4 ? 0 : 1;
    }
    if (--bull.moveSteps <= 0 || (crashed && !world.has(Perk::Ricochet))) {
        endDash(world, bull);
        return;
    }
    bull.body.velocity = bull.heading * kDashSpeed;
    leaveTrail(world, bull);
}

}  // namespace

float dashLength(const World& world, const Bull& bull) {
    const float power = world.has(Perk::HairTrigger) ? 1 : static_cast<float>(bull.moveSteps) / kWindUpSteps;
    return kDashLength.low + (kDashLength.high - kDashLength.low) * power;
}

void endDash(World& world, Bull& bull) {
    bull.move = Move::Walk;
    bull.body.velocity = limited(bull.body.velocity, kWalkSpeed);
    if (world.has(Perk::Quake)) quake(world, bull.body.at);
}

void steerBull(World& world, std::size_t player, const PlayerInput& input) {
    Bull& bull = world.bulls[player];
    if (world.stepsSince(bull.bellowAskedTick) <= kBellowGraceSteps &&
        world.stepsSince(bull.bellowTick) >= kBellowRecoverySteps) {
        bull.bellowTick = world.tick;
        bull.owesEcho = world.has(Perk::Echo);
        bellow(world, player);
    } else if (bull.owesEcho && world.stepsSince(bull.bellowTick) >= kStepsPerSecond) {
        bull.owesEcho = false;
        bellow(world, player);
    }

    if (bull.move == Move::Walk && input.action) {
        bull.move = Move::WindUp;
        bull.moveSteps = 0;
        bull.cradled = kNobody;
        bull.target.reset();
        world.note(DeedKind::WoundUp, bull.body.at);
    }
    switch (bull.move) {
        case Move::Walk: walk(world, bull, input); break;
        case Move::WindUp: windUp(world, bull, input); break;
        case Move::Dash: dash(world, bull); break;
    }
}

}  // namespace bullwark::campaign
