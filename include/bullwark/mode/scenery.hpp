#pragma once

#include <string_view>

#include "bullwark/draw/canvas.hpp"

// What brings any scene to life.
namespace bullwark {

/// Draws the clips SCENE/foreground/0, 1 and so on, as many as there are.
void drawForeground(Canvas& canvas, std::string_view scene, float seconds);

/// Lights that wander high up and along the bottom, where they cannot be taken for part of the game.
void drawMotes(Canvas& canvas, float seconds);

/// The offset of a short jolt.
Vec2 shakeAfter(float secondsSinceBlow);

}  // namespace bullwark
