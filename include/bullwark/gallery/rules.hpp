#pragma once

#include <algorithm>

#include "bullwark/gallery/world.hpp"

namespace bullwark::gallery {

inline constexpr int kHauntSteps = 60 * kStepsPerSecond;
inline constexpr int kHauntQuota = 60;
inline constexpr int kHitsPerMultiplier = 10;
inline constexpr int kMaxMultiplier = 5;

constexpr int multiplierOf(int streak) {
    return std::min(1 + streak / kHitsPerMultiplier, kMaxMultiplier);
}

World newWorld(Cast cast, Seed seed);
void step(World& world, const PlayerInput& input, const Silhouettes& silhouettes);

/// The front-most target that is opaque at this point, or null.
const Target* targetAt(const World& world, Vec2 point, const Silhouettes& silhouettes);

/// A point at which it is opaque now.
Vec2 heartOf(const Target& target, const Silhouettes& silhouettes);

std::uint64_t hashOf(const World& world);

/// The good bot's move: a steady hand on the mouse, of limited speed.
PlayerInput goodInput(const World& world, const Silhouettes& silhouettes);

}  // namespace bullwark::gallery
