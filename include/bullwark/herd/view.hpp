#pragma once

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// The forest and all that is in it.
void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);

/// The safe line, the bull's errand and each egg's seconds.
void drawDebug(Canvas& canvas, const World& world);

}  // namespace bullwark::herd
