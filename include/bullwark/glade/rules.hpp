#pragma once

#include <cstdint>

#include "bullwark/glade/world.hpp"

namespace bullwark::glade {

World newWorld(const Start& start);
void step(World& world, const PlayerInput& input);
/// Turns the last step's events into particles.
void addEffects(World& world);
std::uint64_t hashOf(const World& world);

/// As a share of its full size.
constexpr float sizeAfter(float mushrooms) {
    return 0.65F + 0.35F * mushrooms / kFeast;
}

/// The good bot walks to the nearest mushroom.
PlayerInput goodInput(const World& world);

}  // namespace bullwark::glade
