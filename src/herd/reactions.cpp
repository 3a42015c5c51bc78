#include "bullwark/herd/reactions.hpp"

#include <algorithm>

namespace bullwark::herd {
namespace {

constexpr int kContactGraceSteps = 12;
constexpr int kScareSteps = 30;
constexpr float kScareDistance = 150;
constexpr float kFootfallSpacing = 42;
constexpr float kWarningSeconds = 1.5F;
constexpr int kRescueRunSteps = 3 * kStepsPerSecond;

/// Returns whether the bull is pressing on the body, rather than merely being walked into.
bool press(World& world, Body& body, EventKind onArrival) {
    const Player& player = world.player;
    const Vec2 toward = direction(body.at - player.body.at);
    if (dot(player.heading, toward) < 0.25F) return false;
    if (!isBeingPushed(body, world.tick)) {
        body.struckTick = world.tick;
        world.events.push_back({onArrival, player.body.at + toward * player.body.radius});
    }
    body.touchedTick = world.tick;
    return true;
}

bool pressOn(World& world, physics::Label other) {
    if (Egg* egg = findById(world.eggs, other.id)) return press(world, egg->body, EventKind::Nudged);
    if (Larva* larva = findById(world.larvae, other.id)) return press(world, larva->body, EventKind::Nudged);
    if (Enemy* enemy = findById(world.enemies, other.id)) {
        return press(
            world, enemy->body,
            enemy->family == Family::Toadskin ? EventKind::ShovedToadskin : EventKind::ShovedBarkskin);
    }
    return false;
}

void posePlayer(World& world) {
    Player& player = world.player;
    for (const auto& [stronger, weaker] : world.contacts) {
        if (isKind(stronger, Kind::Player) && pressOn(world, weaker)) player.pushedTick = world.tick;
        if (!isKind(weaker, Kind::Player)) continue;
        if (Obstacle* obstacle = findById(world.obstacles, stronger.id)) {
            press(world, obstacle->body, EventKind::Bumped);
        }
    }
    if (player.body.at == player.body.before) {
        player.pose = PlayerPose::Idle;
    } else {
        player.pose =
            world.tick - player.pushedTick <= kContactGraceSteps ? PlayerPose::Push : PlayerPose::Walk;
    }
    if (player.body.walked > player.nextFootfall) {
        player.nextFootfall += kFootfallSpacing;
        world.events.push_back({EventKind::Footfall, player.body.at, 0, player.heading});
    }
}

void scareLarvae(World& world) {
    for (Larva& larva : world.larvae) {
        const bool threatened = std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
            const bool hasPassed = enemy.body.at.x < larva.body.at.x - enemy.body.radius;
            return !hasPassed && distance(enemy.body.at, larva.body.at) < kScareDistance;
        });
        if (!threatened) continue;
        if (!isScared(larva, world.tick)) world.events.push_back({EventKind::Frightened, larva.body.at});
        larva.scaredTick = world.tick;
    }
}

void warnOfEnemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        const float toEdge = enemy.body.at.x - enemy.body.radius - world.tuning.field.x;
        if (enemy.warnedTick != kLongAgo || toEdge > enemy.speed * kWarningSeconds) continue;
        enemy.warnedTick = world.tick;
        world.events.push_back({EventKind::Warned, enemy.body.at});
    }
}

void noteRescues(World& world) {
    if (world.playedSteps < world.tick) return;  // After the end they score nothing.
    Rescue& last = world.lastRescue;
    for (const Event& event : world.events) {
        if (event.kind != EventKind::Saved) continue;
        const bool continuesRun = world.tick - last.tick <= kRescueRunSteps && last.tick > world.lostTick;
        last = {world.tick, continuesRun ? last.run + 1 : 0};
        world.particles.addPoints(1, event.at - Vec2{0, 84});
    }
}

}  // namespace

void react(World& world) {
    forEachBody(world, [](Kind, Body& body) { body.walked += distance(body.before, body.at); });
    posePlayer(world);
    for (const Egg& egg : world.eggs) crack(world, egg, egg.stepsLeft + 1);
    scareLarvae(world);
    warnOfEnemies(world);
    noteRescues(world);
}

int crackStage(int stepsLeft) {
    if (stepsLeft > 4 * kStepsPerSecond) return 0;
    return stepsLeft > 3 * kStepsPerSecond / 2 ? 1 : 2;
}

bool isBeingPushed(const Body& body, int tick) {
    return tick - body.touchedTick <= kContactGraceSteps;
}

bool isScared(const Larva& larva, int tick) {
    return tick - larva.scaredTick <= kScareSteps;
}

void crack(Pasture& pasture, const Egg& egg, int stepsBefore) {
    if (crackStage(egg.stepsLeft) != crackStage(stepsBefore))
        pasture.events.push_back({EventKind::Cracked, egg.body.at});
}

}  // namespace bullwark::herd
