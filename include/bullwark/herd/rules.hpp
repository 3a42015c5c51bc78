#pragma once

#include <vector>

#include "bullwark/core/player_input.hpp"
#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// Buffers that a step reuses. Nothing in them outlasts the step, so they are no part of a snapshot.
struct Workspace {
    physics::CircleSolver solver{};
    std::vector<Circle> blockers{};
};

/// A new round on a random field.
World newWorld(Seed seed, const Tuning& tuning = {});

/// Advances the world by a sixtieth of a second.
void step(World& world, const PlayerInput& input, Workspace& workspace);

}  // namespace bullwark::herd
