#pragma once

#include <optional>
#include <span>

#include "bullwark/core/geometry.hpp"

namespace bullwark::physics {

/// Overlap below this is rounding. Ignoring it lets a body rest against another without trembling.
inline constexpr float kSlop = 0.01F;

struct FreeSpot {
    Vec2 at{};
    bool wedged = false;  ///< It lies where two things meet, rather than straight away from one.
};

/// The nearest place within `bounds` where `body` is clear of all `blockers`, if there is one.
std::optional<FreeSpot> nearestFreeSpot(Circle body, std::span<const Circle> blockers, const Rect& bounds);

}  // namespace bullwark::physics
