#pragma once

#include <string_view>

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

std::string_view nameOf(Family family);

void drawShadows(Canvas& canvas, const World& world, const Moment& now);

/// Picks each body's frame, and stands it on the canvas.
void standCast(Canvas& canvas, const World& world, const Moment& now);

}  // namespace bullwark::herd
