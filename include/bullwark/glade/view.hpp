#pragma once

#include "bullwark/glade/world.hpp"

namespace bullwark::glade {

void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

}  // namespace bullwark::glade
