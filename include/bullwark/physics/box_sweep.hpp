#pragma once

#include "bullwark/core/geometry.hpp"

namespace bullwark::physics {

// A box moves along one axis at a time, and is stopped by the first solid on its whole way. So it cannot pass
// through one at any speed. A solid that it is already inside does not hold it.

/// How much of `distance` to the right `box` can go before it meets `solid`.
float sweepAcross(const Rect& box, float distance, const Rect& solid);
float sweepDown(const Rect& box, float distance, const Rect& solid);

}  // namespace bullwark::physics
