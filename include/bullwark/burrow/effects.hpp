#pragma once

#include "bullwark/burrow/world.hpp"
#include "bullwark/mode/cues.hpp"

namespace bullwark::burrow {

/// Ages the particles, which are in screen units, and adds those that this step's events call for.
void addEffects(World& world);

void addCues(const World& world, Cues& cues);

}  // namespace bullwark::burrow
