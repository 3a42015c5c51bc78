#pragma once

#include <span>

#include "bullwark/herd/world.hpp"

// From egg to larva to safety, or to an enemy's belly; and the score that follows.
namespace bullwark::herd {

void layEgg(World& world);
void hatchEggs(World& world);
void moveLarvae(World& world, std::span<const Circle> blockers);
void rescueLarvae(World& world);
/// Runs after `rescueLarvae`: one that reaches the forest as an enemy touches it is saved.
void eatLarvae(World& world);

}  // namespace bullwark::herd
