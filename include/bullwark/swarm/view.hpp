#pragma once

#include "bullwark/swarm/world.hpp"

namespace bullwark::swarm {

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

}  // namespace bullwark::swarm
