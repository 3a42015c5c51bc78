#pragma once

#include <span>

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

void placeEnemies(World& world);
void moveEnemies(World& world, std::span<const Circle> blockers);
/// Sends those that have left round again. Once the round is over they stay away.
void recycleEnemies(World& world);

/// Whether it is still beyond the right edge, out of sight.
bool isWaiting(const Enemy& enemy, const Tuning& tuning);

}  // namespace bullwark::herd
