#pragma once

#include <cstdint>
#include <span>

#include "bullwark/campaign/rules.hpp"
#include "bullwark/swarm/world.hpp"

namespace bullwark::swarm {

/// `beach` must outlive the world.
World newWorld(const Beach& beach, Seed seed, std::size_t players, int count);

void step(World& world, std::span<const PlayerInput> inputs, campaign::Workspace& workspace);

std::uint64_t hashOf(const World& world);

}  // namespace bullwark::swarm
