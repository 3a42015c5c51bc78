#include "bullwark/physics/box_sweep.hpp"

#include <algorithm>

#include "bullwark/physics/free_spot.hpp"

namespace bullwark::physics {

float sweepAcross(const Rect& box, float distance, const Rect& solid) {
    // The slop lets a box slide along a floor or wall that rounding has sunk it into.
    if (box.bottom <= solid.top + kSlop || box.top >= solid.bottom - kSlop) return distance;
    if (distance > 0 && box.right <= solid.left + kSlop) return std::min(distance, solid.left - box.right);
    if (distance < 0 && box.left >= solid.right - kSlop) return std::max(distance, solid.right - box.left);
    return distance;
}

float sweepDown(const Rect& box, float distance, const Rect& solid) {
    const auto swapped = [](const Rect& r) { return Rect{r.top, r.left, r.bottom, r.right}; };
    return sweepAcross(swapped(box), distance, swapped(solid));
}

}  // namespace bullwark::physics
