#include "bullwark/smoke/enemies.hpp"

#include <algorithm>

namespace bullwark::smoke {
namespace {

constexpr int kMoonfishEntrySteps = 13 * kStepsPerSecond;
constexpr int kDronesInAHive = 5;
constexpr float kBossPost = 800;
constexpr float kBossSwayPeriodSteps = 7 * kStepsPerSecond;

void enter(World& world, Kind kind) {
    const Vec2 half = speciesOf(kind).size / 2;
    addEnemy(world, kind, {kField.right + half.x, world.random.in({half.y, kGroundY - half.y})});
}

Kind deal(World& world) {
    if (world.undealt.empty()) world.undealt.assign(world.stage().deck.begin(), world.stage().deck.end());
    const auto card = world.undealt.begin() + world.random.below(static_cast<int>(world.undealt.size()));
    const Kind kind = *card;
    world.undealt.erase(card);
    return kind;
}

void launchTorpedo(World& world) {
    const auto boss = std::ranges::find(world.enemies, Kind::Boss, &Enemy::kind);
    if (boss == world.enemies.end() || boss->at.x > kBossPost ||
        boss->age % (isFurious(*boss) ? 45 : 80) != 0)
        return;
    const Vec2 tube{boss->box().left, boss->at.y + 10};
    addEnemy(world, Kind::Torpedo, tube);
    world.events.push_back({EventKind::Launched, tube});
}

void move(Enemy& enemy) {
    enemy.before = enemy.at;
    ++enemy.age;
    enemy.at.x -= (enemy.speed + kScrollSpeed) * kStepSeconds;
    if (enemy.kind == Kind::Moonfish && enemy.age > kMoonfishSteps) enemy.at.y -= 320 * kStepSeconds;
    if (enemy.kind == Kind::Boss) {
        enemy.at = {std::max(enemy.at.x, kBossPost),
                    kGroundY / 2 + 90 * sineOfTurns(static_cast<float>(enemy.age) / kBossSwayPeriodSteps)};
    }
}

}  // namespace

void addEnemy(World& world, Kind kind, Vec2 at) {
    const Species& species = speciesOf(kind);
    world.enemies.push_back({.id = world.nextId++,
                             .kind = kind,
                             .at = at,
                             .speed = world.random.in(species.speed),
                             .lives = species.lives,
                             .look = world.particles.random.below(species.looks)});
}

void letIn(World& world) {
    if (world.outcome != Outcome::Playing) return;
    const Stage& stage = world.stage();
    if (stage.hasBoss && world.stageSteps == 0) {
        addEnemy(world, Kind::Boss, {kField.right + speciesOf(Kind::Boss).size.x / 2, kGroundY / 2});
    }
    if (world.stageSteps % stage.entrySteps == 0) enter(world, deal(world));
    if (world.stageSteps == kMoonfishEntrySteps) enter(world, Kind::Moonfish);
    launchTorpedo(world);
}

void moveEnemies(World& world) {
    for (Enemy& enemy : world.enemies) move(enemy);
    std::erase_if(world.enemies,
                  [](const Enemy& enemy) { return enemy.box().right < 0 || enemy.box().bottom < 0; });
}

void releaseDrones(World& world, const Rect& hive) {
    const Vec2 half = speciesOf(Kind::Drone).size / 2;
    for (int i = 0; i < kDronesInAHive; ++i) {
        addEnemy(world, Kind::Drone,
                 world.random.pointIn(
                     {hive.left + half.x, hive.top + half.y, hive.right - half.x, hive.bottom - half.y}));
    }
}

}  // namespace bullwark::smoke
