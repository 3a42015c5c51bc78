#pragma once

#include "bullwark/gallery/world.hpp"

namespace bullwark::gallery {

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

}  // namespace bullwark::gallery
