#pragma once

#include "bullwark/gallery/world.hpp"

namespace bullwark::gallery {

/// Ages the particles, and adds trails and what this step's events call for.
void addEffects(World& world);
void addCues(const World& world, Cues& cues);

}  // namespace bullwark::gallery
