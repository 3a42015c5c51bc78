#pragma once

#include <span>

#include "bullwark/campaign/collisions.hpp"
#include "bullwark/core/player_input.hpp"

namespace bullwark::campaign {

/// `level` must outlive the world.
World newWorld(const Level& level, Seed seed, std::size_t players = 1, Perks perks = {});

/// Advances the world by a sixtieth of a second.
void step(World& world, std::span<const PlayerInput> inputs, Workspace& workspace);

// The two halves of a step, for a game that puts more bodies into the solver between them.

/// Returns false while a blow holds the world still.
bool moveAll(World& world, std::span<const PlayerInput> inputs);
void settleAll(World& world);

}  // namespace bullwark::campaign
