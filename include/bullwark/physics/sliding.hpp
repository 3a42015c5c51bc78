#pragma once

#include <span>

#include "bullwark/core/geometry.hpp"

namespace bullwark::physics {

/// Steers a walker round whatever it walks into. A push alone would hold one that arrives head-on for ever.
struct Slide {
    /// The least share of its speed that a sliding walker keeps.
    static constexpr float kMinSpeedShare = 0.6F;

    /// Which way round it has chosen: 1 or -1, and 0 while it is free.
    int side = 0;

    /// The move to make in place of `move`. The solver then clears the overlap that it leaves.
    Vec2 steer(Circle walker, Vec2 move, std::span<const Circle> blockers, const Rect& bounds);
};

}  // namespace bullwark::physics
