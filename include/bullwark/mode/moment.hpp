#pragma once

#include <algorithm>

#include "bullwark/core/step_clock.hpp"

namespace bullwark {

/// The tick of something that has not happened.
inline constexpr int kLongAgo = -100'000;

/// The instant that is being drawn, somewhere between the last two steps.
struct Moment {
    int tick = 0;
    float blend = 1;

    float secondsSince(int then) const {
        return std::max(0.0F, secondsIn(tick - then) - (1 - blend) * kStepSeconds);
    }
    float seconds() const { return secondsSince(0); }

    template <class Mover>
    Vec2 placeOf(const Mover& mover) const {
        return lerp(mover.before, mover.at, blend);
    }
};

}  // namespace bullwark
