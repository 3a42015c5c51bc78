#pragma once

#include "bullwark/campaign/world.hpp"
#include "bullwark/core/player_input.hpp"

namespace bullwark::campaign {

/// The good bot's move. It knows no level, keeps no memory, and never rewinds.
PlayerInput goodInput(const World& world, std::size_t player);

}  // namespace bullwark::campaign
