#pragma once

#include <string_view>

#include "bullwark/draw/canvas.hpp"
#include "bullwark/herd/pasture.hpp"

namespace bullwark::herd {

/// A creature hides another only when they are nearly in line.
inline constexpr float kCreatureReveals = 0.72F;

// How every herding game shows its eggs and larvae, and the parts that its other creatures are shown with.

void drawHatchRings(Canvas& canvas, const Pasture& pasture, const Moment& now);
void standFlock(Canvas& canvas, const Pasture& pasture, const Moment& now);

/// From leaning left to leaning right.
const Clip& wobbleOf(const Atlas& atlas, const Egg& egg);

/// A creature, which shows through whatever hides it.
Standing standing(const Frame& frame, Vec2 at, Vec2 scale = {1, 1});
float walkedBy(const Body& body, const Moment& now);
/// Its scale as it recovers from being struck.
Vec2 squashOf(const Body& body, const Moment& now, float amount);
std::string_view nameOf(Facing facing);

}  // namespace bullwark::herd
