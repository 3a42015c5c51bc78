#pragma once

#include <span>

#include "bullwark/smoke/world.hpp"

namespace bullwark::smoke {

std::span<const Stage> singleRound();
std::span<const Stage> voyage();

/// Counts the stage's time, and moves on or ends the round when it is up.
void advanceStage(World& world);

}  // namespace bullwark::smoke
