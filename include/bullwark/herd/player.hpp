#pragma once

#include <span>

#include "bullwark/core/player_input.hpp"
#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// Which of eight equal sectors a heading lies in.
Facing facingOf(Vec2 heading);

/// Walks the bull by keys or stick, or else toward its target.
void movePlayer(World& world, const PlayerInput& input, std::span<const Circle> obstacles);

}  // namespace bullwark::herd
