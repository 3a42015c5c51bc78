#pragma once

#include <string_view>

#include "bullwark/core/random.hpp"
#include "bullwark/draw/canvas.hpp"

namespace bullwark {

/// The scale of a figure that has just changed.
float popAfter(float secondsSinceChange);

/// A label at the left of `span`, and a number at its right.
void drawTally(Canvas& canvas, Range span, float y, std::string_view label, int number,
               float secondsSinceChange);

/// Minutes and whole seconds, as 1:05. It lives until the canvas is cleared.
std::string_view clockFace(Canvas& canvas, int steps);

/// Seconds, to a tenth. The last few are red.
void drawCountdown(Canvas& canvas, Vec2 at, int stepsLeft);

}  // namespace bullwark
