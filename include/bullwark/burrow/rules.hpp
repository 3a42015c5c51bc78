#pragma once

#include <cstdint>

#include "bullwark/burrow/world.hpp"

namespace bullwark::burrow {

/// `level` must outlive the world.
World newWorld(const Level& level, std::size_t room = 0);

/// Puts everything back where it began, the egg too unless it has been carried out before.
void resetRoom(World& world);

void step(World& world, const PlayerInput& input);

std::uint64_t hashOf(const World& world);

}  // namespace bullwark::burrow
