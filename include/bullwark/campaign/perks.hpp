#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

// The upgrades that act by themselves. The others are a line each, in the rule that they change.

inline constexpr int kTrailSteps = 4 * kStepsPerSecond;
inline constexpr float kQuakeRadius = 130;

void leaveTrail(World& world, const Bull& bull);
/// Dazes the enemies round a place.
void quake(World& world, Vec2 at);
/// Trails catch enemies and fade, the magnet pulls, and the piper calls.
void applyPerks(World& world);

}  // namespace bullwark::campaign
