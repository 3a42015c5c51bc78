#pragma once

#include <algorithm>
#include <cmath>

#include "bullwark/core/geometry.hpp"

namespace bullwark {

/// What the window shows, in world units.
inline constexpr Rect kScreen{0, 0, 1280, 720};

/// Places a game's own field on the screen.
struct FieldView {
    float scale = 1;
    Vec2 offset{};

    constexpr Vec2 toScreen(Vec2 field) const { return offset + field * scale; }
    constexpr Vec2 toField(Vec2 screen) const { return (screen - offset) / scale; }
};

/// Fits the screen into a window, letterboxed, and maps between window points, pixels and world units.
class Viewport {
public:
    /// The two sizes differ on a high-DPI display.
    Viewport(Vec2 windowPoints, Vec2 windowPixels)
        : pixelsPerPoint_{windowPixels.x / windowPoints.x, windowPixels.y / windowPoints.y},
          scale_(std::min(windowPixels.x / kScreen.width(), windowPixels.y / kScreen.height())),
          // A whole number of pixels keeps the picture sharp.
          origin_{std::round((windowPixels.x - kScreen.width() * scale_) / 2),
                  std::round((windowPixels.y - kScreen.height() * scale_) / 2)} {}

    /// Pixels to a world unit.
    float scale() const { return scale_; }

    Vec2 worldToPixel(Vec2 world) const { return origin_ + world * scale_; }
    Vec2 pointToWorld(Vec2 point) const {
        return (Vec2{point.x * pixelsPerPoint_.x, point.y * pixelsPerPoint_.y} - origin_) / scale_;
    }

private:
    Vec2 pixelsPerPoint_;
    float scale_;
    Vec2 origin_;
};

}  // namespace bullwark
