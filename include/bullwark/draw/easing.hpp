#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "bullwark/core/geometry.hpp"

// Curves for things that are only seen. The rules must not use them: they call library trigonometry.
namespace bullwark {

inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;

/// 0 up to `from`, 1 from `to` on, and a straight line between. `from` may be the greater.
constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

constexpr float easeOut(float share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/// Goes from 0 to a little past 1, and settles back.
constexpr float overshoot(float share) {
    const float left = share - 1;
    return 1 + left * left * (2.7F * left + 1.7F);
}

/// Swings between -1 and 1.
inline float wave(float seconds, float period) {
    return std::sin(kTurn * seconds / period);
}

/// A swing that starts at a blow and has died out after `lasting` seconds.
inline float recoil(float secondsSince, float lasting) {
    const float share = ramp(secondsSince, 0, lasting);
    return wave(share, 2.0F / 3) * (1 - share) * (1 - share);
}

/// A scale that is wider and lower by `amount`, so that the volume seems kept.
constexpr Vec2 squash(float amount) {
    return {1 + amount, 1 - amount};
}
constexpr Vec2 uniform(float scale) {
    return {scale, scale};
}

}  // namespace bullwark
