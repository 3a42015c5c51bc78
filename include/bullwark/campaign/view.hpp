#pragma once

#include <algorithm>
#include <cmath>

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// The field and all that is on it.
void drawWorld(Canvas& canvas, const World& world, const ViewOptions& options);

/// Walls, gates, streams and the reach of havens.
void drawDebug(Canvas& canvas, const World& world);

/// Where the field lies on the screen in this frame, with any shake.
FieldView viewOf(const World& world, const ViewOptions& options);

/// Covers the whole screen, but for what is lit.
void drawDarkness(Canvas& canvas, const World& world, const Moment& now, FieldView view);

// Its parts, which the Great Hatch arranges in its own way. They draw in the field's units.

void drawGround(Canvas& canvas, const World& world, const Moment& now);
void standScenery(Canvas& canvas, const World& world, const Moment& now);
void drawShadowsAndTells(Canvas& canvas, const World& world, const Moment& now);
void standBulls(Canvas& canvas, const World& world, const Moment& now);
void standFoes(Canvas& canvas, const World& world, const Moment& now);
void drawOverFoes(Canvas& canvas, const World& world, const Moment& now);
void drawFireflies(Canvas& canvas, const World& world, const Moment& now);
void drawOverBulls(Canvas& canvas, const World& world, const Moment& now);

/// Calls `visit(place, number)` at even steps of about `spacing` from one end of a line to the other.
template <class Visit>
void forEachAlong(Vec2 from, Vec2 to, float spacing, Visit visit) {
    const int count = std::max(1, static_cast<int>(std::lround(distance(from, to) / spacing)));
    for (int i = 0; i <= count; ++i)
        visit(lerp(from, to, static_cast<float>(i) / static_cast<float>(count)), i);
}

}  // namespace bullwark::campaign
