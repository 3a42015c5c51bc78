#pragma once

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

/// Moves the gears and particles, and adds those that this step's events call for.
void addEffects(World& world);
void addCues(const World& world, Cues& cues);

}  // namespace bullwark::smoke
