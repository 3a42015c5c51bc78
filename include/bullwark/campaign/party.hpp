#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// Adds or removes bulls until there is one for each player. One that joins appears beside the first.
void seatBulls(World& world, std::size_t players);

/// Follows the middle of the party. It never zooms, so no bull may walk out of the others' sight.
void followParty(World& world);

}  // namespace bullwark::campaign
