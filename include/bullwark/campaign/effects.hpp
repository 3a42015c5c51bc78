#pragma once

#include "bullwark/campaign/world.hpp"
#include "bullwark/mode/cues.hpp"

namespace bullwark::campaign {

/// Ages the particles, and adds those that this step's events and deeds call for.
void addEffects(World& world);

void addCues(const World& world, Cues& cues);

}  // namespace bullwark::campaign
