#pragma once

#include "bullwark/core/player_input.hpp"
#include "bullwark/swarm/world.hpp"

namespace bullwark::swarm {

/// The good bot: it keeps the pits plugged, and between times sees off the toads.
class Groundskeeper {
public:
    PlayerInput next(const World& world, std::size_t player);

private:
    // It sticks to one pit for a while, or it would dither between two.
    std::size_t pit_ = 0;
    int choseTick_ = kLongAgo;
};

}  // namespace bullwark::swarm
