#include "bullwark/herd/enemies.hpp"

#include "bullwark/herd/collisions.hpp"

namespace bullwark::herd {
namespace {

/// Looks are numbered through both families.
void dress(Enemy& enemy, int outfit, const Tuning& tuning) {
    enemy.family = outfit < tuning.enemyLooks ? Family::Toadskin : Family::Barkskin;
    enemy.look = outfit % tuning.enemyLooks;
}

Vec2 rollStart(World& world) {
    const Tuning& tuning = world.tuning;
    return {tuning.field.x + world.random.in(tuning.enemyLead),
            world.random.in({tuning.forestEdge, tuning.field.y})};
}

void comeRoundAgain(World& world, Enemy& enemy) {
    const int looks = world.tuning.enemyLooks;
    const int worn = enemy.look + (enemy.family == Family::Barkskin ? looks : 0);
    dress(enemy, (worn + 1 + world.random.below(2 * looks - 1)) % (2 * looks), world.tuning);
    enemy.body.at = enemy.body.before = rollStart(world);
    enemy.warnedTick = kLongAgo;
}

}  // namespace

void placeEnemies(World& world) {
    const Tuning& tuning = world.tuning;
    for (int i = 0; i < tuning.enemyCount; ++i) {
        Enemy enemy{.body = newBody(world, rollStart(world), tuning.enemyRadius),
                    .speed = world.random.in(tuning.enemySpeed)};
        dress(enemy, world.random.below(2 * tuning.enemyLooks), tuning);
        world.enemies.push_back(enemy);
    }
}

void moveEnemies(World& world, std::span<const Circle> blockers) {
    const Rect bounds = boundsOf(Kind::Enemy, world.tuning);
    for (Enemy& enemy : world.enemies) {
        enemy.body.at +=
            enemy.slide.steer(enemy.body.circle(), {-enemy.speed * kStepSeconds, 0}, blockers, bounds);
    }
}

void recycleEnemies(World& world) {
    const auto hasLeft = [&](const Enemy& enemy) { return enemy.body.at.x < world.tuning.enemyExitX; };
    if (world.outcome != Outcome::Playing) {
        std::erase_if(world.enemies,
                      [&](const Enemy& e) { return hasLeft(e) || isWaiting(e, world.tuning); });
    }
    for (Enemy& enemy : world.enemies) {
        if (hasLeft(enemy)) comeRoundAgain(world, enemy);
    }
}

bool isWaiting(const Enemy& enemy, const Tuning& tuning) {
    return enemy.body.at.x > tuning.field.x - tuning.enemyExitX;
}

}  // namespace bullwark::herd
