#pragma once

#include "bullwark/gallery/world.hpp"

// How each kind enters, moves and leaves.
namespace bullwark::gallery {

/// The quiet before the first raven.
inline constexpr int kCalmSteps = 2 * kStepsPerSecond;
inline constexpr int kTrailColours = 6;

constexpr bool isRaven(Kind kind) {
    return kind == Kind::Raven || kind == Kind::ArmouredRaven;
}

/// Adds whatever is due in this step.
void letIn(World& world);
void move(Target& target);
bool hasLeft(const Target& target);

}  // namespace bullwark::gallery
