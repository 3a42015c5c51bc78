#pragma once

#include <algorithm>
#include <vector>

#include "bullwark/draw/resample.hpp"
#include "bullwark/map/inspection.hpp"

namespace bullwark {

/// A soft ellipse of light or of shadow, strongest at its centre.
struct Pool {
    Rect box{};  ///< Before it is turned.
    Vec2 axis{1, 0};
    Colour colour{};
    float strength = 1;
    bool isShadow = false;

    float strengthAt(Vec2 point) const {
        const Vec2 offset = point - box.centre();
        const Vec2 across{2 * dot(offset, axis) / box.width(),
                          2 * dot(offset, perpendicular(axis)) / box.height()};
        const float within = std::max(0.0F, 1 - dot(across, across));
        return strength * within * within;
    }
    /// It holds the pool however that is turned.
    Circle reach() const { return {box.centre(), std::max(box.width(), box.height()) / 2}; }
};

/// How a map's ground is lit. The cast is left bright, so that it stands out.
struct Lighting {
    Colour ambient{};
    std::vector<Pool> pools{};
};

bool isLighting(const map::Object& object);

/// `scale` is in world units to one of the map's.
Lighting readLighting(const map::Map& map, float scale, map::Inspection& inspection);

/// For scenery that stands at `foot`. It takes only part of the light, since the player must still see it.
Colour tintAt(const Lighting& lighting, Vec2 foot);

/// Lights a solid bitmap whose area is in pixels from the world's origin, with `scale` of them to a world
/// unit.
void applyLighting(const Lighting& lighting, Bitmap& bitmap, float scale);

}  // namespace bullwark
