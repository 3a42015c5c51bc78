#pragma once

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

/// How long a moonfish stays before it swims up and away.
inline constexpr int kMoonfishSteps = 6 * kStepsPerSecond;

void addEnemy(World& world, Kind kind, Vec2 at);

/// Adds whatever is due in this step: the next from the deck, a moonfish, the boss and its torpedoes.
void letIn(World& world);
void moveEnemies(World& world);
void releaseDrones(World& world, const Rect& hive);

constexpr bool isFurious(const Enemy& boss) {
    return boss.lives <= speciesOf(Kind::Boss).lives / 2;
}

}  // namespace bullwark::smoke
