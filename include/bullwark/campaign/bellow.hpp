#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// Calls the larvae nearby into line, scares ravens and thins ghosts.
void bellow(World& world, std::size_t player);

}  // namespace bullwark::campaign
