#include "bullwark/smoke/rules.hpp"

#include <algorithm>
#include <cstdint>

#include "bullwark/core/hash.hpp"
#include "bullwark/smoke/effects.hpp"
#include "bullwark/smoke/enemies.hpp"
#include "bullwark/smoke/player.hpp"
#include "bullwark/smoke/stages.hpp"

namespace bullwark::smoke {
namespace {

/// Returns what was really added: nothing, once the round is over.
int award(World& world, int points) {
    if (world.outcome != Outcome::Playing) return 0;
    world.score += points;
    world.scoredTick = world.tick;
    return points;
}

void moveShots(World& world) {
    for (Shot& shot : world.shots) {
        shot.before = shot.at;
        shot.at.x += kShotSpeed * kStepSeconds;
    }
    std::erase_if(world.shots, [](const Shot& shot) { return shot.at.x > kShotRange; });
}

void shootDown(World& world, const Enemy wreck) {  // A copy, since the drones move the others in memory.
    world.events.push_back(
        {EventKind::Wrecked, wreck.at, wreck.kind, award(world, speciesOf(wreck.kind).points)});
    if (world.outcome != Outcome::Playing) return;
    ++world.wrecks;
    if (wreck.kind == Kind::Hive) releaseDrones(world, wreck.box());
    if (wreck.kind == Kind::Moonfish) powerUp(world);
    if (wreck.kind == Kind::Boss) world.outcome = Outcome::Won;
}

/// Returns whether the shot struck something.
bool strike(World& world, const Shot& shot) {
    const auto enemy = std::ranges::find_if(
        world.enemies, [&](const Enemy& e) { return e.lives > 0 && overlaps(e.box(), shot.box()); });
    if (enemy == world.enemies.end()) return false;
    enemy->hitTick = world.tick;
    world.events.push_back({EventKind::Hit, {shot.box().right, shot.at.y}, enemy->kind});
    if (--enemy->lives == 0) shootDown(world, *enemy);
    return true;
}

void ram(World& world, Enemy& enemy) {
    enemy.lives = 0;
    if (enemy.kind == Kind::Lucky) {
        world.events.push_back({EventKind::Wrecked, enemy.at, enemy.kind});
        powerUp(world);
        return;
    }
    const int points = award(world, -1);
    if (points != 0) ++world.rammings;
    world.player.rammedTick = world.tick;
    world.events.push_back({EventKind::Wrecked, enemy.at, enemy.kind});
    world.events.push_back({EventKind::Rammed, world.player.at, enemy.kind, points});
}

void collide(World& world) {
    std::erase_if(world.shots, [&](const Shot& shot) { return strike(world, shot); });
    for (Enemy& enemy : world.enemies) {
        if (enemy.lives > 0 && overlaps(enemy.box(), world.player.box())) ram(world, enemy);
    }
    std::erase_if(world.enemies, [](const Enemy& enemy) { return enemy.lives == 0; });
}

}  // namespace

World newWorld(std::span<const Stage> stages, Seed seed) {
    return {.stages = stages, .random = Random(seed), .particles = Particles::forSeed(seed)};
}

void step(World& world, const PlayerInput& input) {
    world.events.clear();
    ++world.tick;

    letIn(world);
    movePlayer(world.player, input);
    moveEnemies(world);
    moveShots(world);
    reload(world);
    fire(world, input);
    collide(world);
    advanceStage(world);

    addEffects(world);
}

std::uint64_t hashOf(const World& world) {
    const Player& player = world.player;
    Hasher hasher;
    hasher.add(world.random.state(), world.tick, world.nextId, world.outcome, world.playedSteps,
               world.stageSteps, world.score, world.scoreBeforeStage, world.wrecks, world.rammings);
    hasher.add(player.at, player.targetY.value_or(kFar), player.ammo, player.reloadSteps,
               player.cooldownSteps, player.powerSteps);
    for (const Kind kind : world.undealt) hasher.add(kind);
    for (const Shot& shot : world.shots) hasher.add(shot.id, shot.at);
    for (const Enemy& enemy : world.enemies)
        hasher.add(enemy.id, enemy.kind, enemy.at, enemy.speed, enemy.lives, enemy.age);
    return hasher.value();
}

}  // namespace bullwark::smoke
