#pragma once

#include <string_view>

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// Sets the canvas's layer for a plank of the HUD, which fades as a creature goes behind it.
void fadeOverCreatures(Canvas& canvas, const World& world, std::string_view plank, Vec2 at = {});

/// The tally, the boss's health, and markers at the screen's edge for what matters beyond it.
void drawHud(Canvas& canvas, const World& world, const ViewOptions& options);

/// The bellow's recovery, and the rewind meter.
void drawMeters(Canvas& canvas, const World& world, float rewindShare);

/// A figure with its label, on the plank at the top.
void drawPlank(Canvas& canvas, const World& world, std::string_view left, std::string_view right);

}  // namespace bullwark::campaign
