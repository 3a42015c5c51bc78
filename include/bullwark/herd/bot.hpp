#pragma once

#include "bullwark/core/player_input.hpp"
#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// The good bot's move. It keeps no memory, and ignores enemies that a player could not see or be warned of.
PlayerInput goodInput(const World& world);

}  // namespace bullwark::herd
