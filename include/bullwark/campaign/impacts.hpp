#pragma once

#include "bullwark/campaign/world.hpp"

namespace bullwark::campaign {

/// What follows from the step's contacts: charges, bowling, boulders and springy caps.
void resolveImpacts(World& world);

}  // namespace bullwark::campaign
