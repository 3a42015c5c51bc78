#pragma once

#include "bullwark/campaign/world.hpp"
#include "bullwark/core/player_input.hpp"

namespace bullwark::campaign {

// The moves that bots are made of. Each gives the input for this step, from what the world shows now.

PlayerInput goTo(const World& world, const Bull& bull, Vec2 goal);

/// Closes in, winds up as far as is needed, and lets go.
PlayerInput charge(const World& world, const Bull& bull, const Body& target);

/// Goes round behind `ball`, and charges it toward `goal`. With `hold` it keeps the wind-up for a better
/// moment.
PlayerInput bowl(const World& world, const Bull& bull, const Body& ball, Vec2 goal, bool hold = false);

}  // namespace bullwark::campaign
