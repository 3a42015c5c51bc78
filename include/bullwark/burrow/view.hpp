#pragma once

#include "bullwark/burrow/world.hpp"

namespace bullwark::burrow {

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);
/// Solid tiles, ledges and thorns.
void drawDebug(Canvas& canvas, const World& world);

}  // namespace bullwark::burrow
