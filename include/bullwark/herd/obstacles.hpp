#pragma once

#include <vector>

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// Scatters as many as fit, clear of the bull.
void placeObstacles(World& world);

/// Replaces `circles` with the obstacles' own.
void listObstacles(const World& world, std::vector<Circle>& circles);

}  // namespace bullwark::herd
