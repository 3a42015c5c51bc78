#pragma once

#include "bullwark/swarm/world.hpp"

namespace bullwark::swarm {

/// Two ridges of rock with gaps in them, a pit or a toad behind each gap, and a boulder near each pit.
Beach layOutBeach(Seed seed);

}  // namespace bullwark::swarm
