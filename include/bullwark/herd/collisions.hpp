#pragma once

#include "bullwark/herd/world.hpp"

namespace bullwark::herd {

/// Where the centre of a body of this kind may be.
Rect boundsOf(Kind kind, const Tuning& tuning);

/// Who pushes whom.
physics::ContactTable contactTable(const Tuning& tuning);

/// Pushes the bodies apart, and leaves who met whom in `world.contacts`.
void collide(World& world, const physics::ContactTable& table, physics::CircleSolver& solver);

}  // namespace bullwark::herd
