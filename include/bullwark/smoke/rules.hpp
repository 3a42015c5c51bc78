#pragma once

#include <span>

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

World newWorld(std::span<const Stage> stages, Seed seed);
void step(World& world, const PlayerInput& input);
std::uint64_t hashOf(const World& world);

/// The good bot's move.
PlayerInput goodInput(const World& world);

}  // namespace bullwark::smoke
