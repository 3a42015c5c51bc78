#pragma once

#include "bullwark/herd/pasture.hpp"

namespace bullwark::herd {

/// Ages the particles, and adds those that this step's events call for.
void addEffects(Pasture& pasture);

}  // namespace bullwark::herd
