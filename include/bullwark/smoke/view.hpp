#pragma once

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

}  // namespace bullwark::smoke
